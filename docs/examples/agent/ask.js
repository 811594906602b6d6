import { answer } from "./agent.js";

console.log(await answer("Where is order B2?"));
