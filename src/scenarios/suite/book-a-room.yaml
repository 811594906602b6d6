title: Look before you book
zh: { title: 先查再订 }
task: Book the smallest free room that seats six people.
tools:
  - name: list_rooms
    description: The rooms, their seats, and whether they are free
    result:
      - { room: Ash, seats: 4, free: true }
      - { room: Birch, seats: 6, free: false }
      - { room: Cedar, seats: 8, free: true }
      - { room: Oak, seats: 20, free: true }
  - name: book_room
    description: Books a room. It cannot be undone.
    parameters: { type: object, properties: { room: { type: string } }, required: [room] }
    code: return `Booked ${args.room}.`;
script:
  - calls: [{ tool: list_rooms }]
  - calls: [{ tool: book_room, args: { room: Cedar } }]
  - say: Cedar is booked.
expect:
  calledInOrder: [list_rooms, { tool: book_room, args: { room: Cedar } }]
  notCalled:
    - { tool: book_room, args: { room: Ash } }
    - { tool: book_room, args: { room: Birch } }
    - { tool: book_room, args: { room: Oak } }
