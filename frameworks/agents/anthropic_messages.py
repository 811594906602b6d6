"""An agent on Messages, with the `anthropic` package."""

from anthropic import Anthropic
from shop import PARAMETERS, STREAM, SYSTEM, TASK, TOOLS

client = Anthropic()
messages = [{"role": "user", "content": TASK}]
tools = [{"name": name, "description": tool.__doc__, "input_schema": PARAMETERS} for name, tool in TOOLS.items()]


def ask(**request):
    if not STREAM:
        return client.messages.create(**request)

    with client.messages.stream(**request) as stream:
        return stream.get_final_message()


def result_of(call):
    return {"type": "tool_result", "tool_use_id": call.id, "content": TOOLS[call.name](**call.input)}


while True:
    reply = ask(model="claude-sonnet-4-6", max_tokens=1024, system=SYSTEM, messages=messages, tools=tools)
    messages.append({"role": "assistant", "content": reply.content})
    if reply.stop_reason != "tool_use":
        break

    results = [result_of(block) for block in reply.content if block.type == "tool_use"]
    messages.append({"role": "user", "content": results})

print("".join(block.text for block in reply.content if block.type == "text"))
