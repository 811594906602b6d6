"""An agent on Responses, with the `openai` package. The server keeps the history, by `previous_response_id`."""

import json

from openai import OpenAI, omit
from shop import PARAMETERS, STREAM, SYSTEM, TASK, TOOLS

client = OpenAI()
tools = [
    {"type": "function", "name": name, "description": tool.__doc__, "parameters": PARAMETERS, "strict": True}
    for name, tool in TOOLS.items()
]


def ask(**request):
    if not STREAM:
        return client.responses.create(**request)

    with client.responses.stream(**request) as stream:
        return stream.get_final_response()


def output_of(call):
    result = TOOLS[call.name](**json.loads(call.arguments))
    return {"type": "function_call_output", "call_id": call.call_id, "output": result}


news = TASK
previous = omit

while news:
    reply = ask(model="gpt-5", instructions=SYSTEM, tools=tools, input=news, previous_response_id=previous)
    previous = reply.id
    news = [output_of(item) for item in reply.output if item.type == "function_call"]

print(reply.output_text)
