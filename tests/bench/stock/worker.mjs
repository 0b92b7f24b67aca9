import { loadPyodide } from "./pyodide.mjs";

const pyodide = await loadPyodide();
postMessage(pyodide.runPython("15 / (15 + 4)"));
