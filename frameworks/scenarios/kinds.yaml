# One reply of each kind, which strict.py asks for by name.
task: text
rules:
  - { when: { user: text }, say: Hello. }
  - when: { user: calls }
    calls:
      - { tool: get_order, args: { id: A-104 } }
      - { tool: get_order, args: { id: A-105 } }
  - { when: { user: reasoning }, reasoning: Let me think., say: I have thought. }
  - { when: { user: truncated }, say: This is cut, truncated: true }
