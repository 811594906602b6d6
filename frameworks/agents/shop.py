"""The task that every agent here is given. The prompt and the orders are files in the working directory."""

import json
from argparse import ArgumentParser
from pathlib import Path

ORDERS = json.loads(Path("orders.json").read_text("utf-8"))
SYSTEM = Path("prompt.txt").read_text("utf-8").strip()
TASK = "Is anything wrong with orders A-104 and A-105?"

parser = ArgumentParser()
parser.add_argument("--stream", action="store_true")
STREAM = parser.parse_args().stream


def get_order(id: str) -> str:
    """Look an order up."""
    return f"Order {id}: {ORDERS[id]['status']}."


def refund(id: str) -> str:
    """Refund an order in full."""
    return f"Refunded {ORDERS[id]['total']} € for {id}."


TOOLS = {"get_order": get_order, "refund": refund}
PARAMETERS = {
    "type": "object",
    "properties": {"id": {"type": "string"}},
    "required": ["id"],
    "additionalProperties": False,
}
