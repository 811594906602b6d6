// Why a model could not be brought into the browser or run there, and what to do about it.

import { defineProblems } from "../core/problem";

export const problem = defineProblems({
  model_browser_unsupported:
    "This browser lacks 64-bit WebAssembly, which the model needs. Use a recent Chrome, Edge or Firefox, or connect a model server.",
  model_storage_blocked:
    "This browser does not let the page store files, as in some private windows. Use an ordinary window, or connect a model server.",
  model_storage_full:
    "There is no room to store {name}, which needs {megabytes} MB more. Delete a stored model or free some disk space, and try again. A private window has less room.",
  model_file_busy: "{name} is being stored, perhaps by another tab. Wait for that to finish, or cancel it there.",
  model_file_foreign: "{name} is not a GGUF file. Choose a model in that format, whose name usually ends in .gguf.",
  model_file_too_large:
    "{name} is {megabytes} MB, and a model in the browser may be at most 2 GB. Choose a smaller model or a smaller quantisation, such as Q4_K_M.",
  model_file_split: "{name} is one part of a split model. Join the parts with llama-gguf-split --merge.",
  model_file_cut: "{name} is cut short or damaged. Download it again.",
  model_file_unknown: "llama.cpp cannot run {name} as a chat model. Choose another. It says: {reason}",

  model_address_bad: "That is not the address of a file. It should start with https:// and hold no password.",
  model_address_foreign:
    "{origin} did not give a GGUF file. Use the address that downloads the file, and not that of a page about it.",
  model_download_refused:
    "{origin} refused the download ({status}). Check the address. If the model needs a login, download it yourself and choose the file.",
  model_download_unreached:
    "{origin} cannot be reached, or does not let web pages download from it (CORS). Check the network and the address, or download the file yourself and choose it.",
  model_download_dropped:
    "The connection to {origin} keeps dropping. What has come is kept, so resume when it is back.",

  model_not_chosen: "No model is chosen in this browser. Choose one, and ask again.",
  model_not_stored: "{name} is not stored in this browser. Download it or choose another model, and ask again.",
  model_runtime_missing:
    "The code that runs a model could not be loaded. Go online, reload the page and try again. It is then kept for use offline.",
  model_out_of_memory:
    "There is not enough memory to run {name}. Lower its context window, close other tabs, or choose a smaller model.",
  model_no_tool_template:
    "{name} has no place for tools in its chat template, so it would never see them. Choose another model, or the ReAct loop, which needs none.",
  model_overflow_in_browser:
    "The request has {tokens} tokens, and the model's context window holds {window}. Shorten the prompt, turn some tools off, or raise the window in the model's settings if the model allows more.",
  model_llama_failed: "llama.cpp could not answer: {reason}",
  model_gpu_failed:
    "llama.cpp failed on the GPU. Turn off WebGPU in the model's settings, and try again. It says: {reason}",

  chat_template_absent: "{name} has no chat template. Choose the example instead.",
  chat_template_failed: "The chat template failed on this request. It says: {reason}",
  chat_template_slow: "The chat template had not finished after {seconds} seconds, so it was stopped.",
  chat_template_unloaded: "The code that runs a chat template could not be loaded. Go online and reload the page.",
});
