"""An agent on Chat Completions, with the `openai` package."""

import json

from openai import OpenAI
from shop import PARAMETERS, STREAM, SYSTEM, TASK, TOOLS

client = OpenAI()
messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": TASK}]
tools = [
    {
        "type": "function",
        "function": {"name": name, "description": tool.__doc__, "parameters": PARAMETERS, "strict": True},
    }
    for name, tool in TOOLS.items()
]


def ask(**request):
    if not STREAM:
        return client.chat.completions.create(**request)

    with client.chat.completions.stream(**request) as stream:
        return stream.get_final_completion()


while True:
    reply = ask(model="gpt-5", messages=messages, tools=tools).choices[0].message
    messages.append(reply)
    if not reply.tool_calls:
        break

    for call in reply.tool_calls:
        result = TOOLS[call.function.name](**json.loads(call.function.arguments))
        messages.append({"role": "tool", "tool_call_id": call.id, "content": result})

print(reply.content)
