"""Asks for each kind of reply, whole and streamed, with an SDK that refuses any reply that its types do not allow.

The one argument names the protocol. It prints how many replies it has read.
"""

import sys

from anthropic import Anthropic
from openai import OpenAI

KINDS = ["text", "calls", "reasoning", "truncated"]
PARAMETERS = {"type": "object", "properties": {"id": {"type": "string"}}}

openai = OpenAI(_strict_response_validation=True)
anthropic = Anthropic(_strict_response_validation=True)


def chat(messages, stream):
    tool = {"type": "function", "function": {"name": "get_order", "parameters": PARAMETERS}}
    return openai.chat.completions.create(model="gpt-5", messages=messages, tools=[tool], stream=stream)


def responses(messages, stream):
    tool = {"type": "function", "name": "get_order", "parameters": PARAMETERS}
    return openai.responses.create(model="gpt-5", input=messages, tools=[tool], stream=stream)


def asker_of(endpoint):
    tool = {"name": "get_order", "input_schema": PARAMETERS}
    return lambda messages, stream: endpoint.create(
        model="claude-sonnet-4-6", max_tokens=1024, messages=messages, tools=[tool], stream=stream
    )


ask = {
    "chat": chat,
    "responses": responses,
    "anthropic": asker_of(anthropic.messages),
    "anthropic-beta": asker_of(anthropic.beta.messages),
}[sys.argv[1]]

replies = []
for kind in KINDS:
    messages = [{"role": "user", "content": kind}]
    replies.append(ask(messages, stream=False))
    # An event is validated as it is read.
    replies.append(list(ask(messages, stream=True))[-1])

print(len(replies))
