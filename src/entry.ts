// A host may load this file under another URL than the chunks use, so it holds nothing that must exist only once.
import "./main.ts";
