title: A step that fails
description: One step spends its share of the budget on a dead service. Its dependant is skipped, and the answer says so.
zh:
  title: 失败的步骤
  description: 一个步骤把分到的预算耗在了宕机的服务上。依赖它的步骤被跳过，最终答案如实说明。
loop: plan-execute
task: Price a weekend in Lisbon, with a flight and a hotel.
limits: { maxSteps: 4 }
tools:
  - name: find_flight
    description: The cheapest return flight to a city
    parameters: { type: object, properties: { city: { type: string } }, required: [city] }
    result: { euros: 140 }
  - name: find_hotel
    description: The cheapest hotel in a city, for two nights
    parameters: { type: object, properties: { city: { type: string } }, required: [city] }
    code: throw new Error("The hotel service is down.");
planner:
  - create:
      goal: A total price for the weekend
      steps:
        - { id: flight, title: Price the flight }
        - { id: hotel, title: Price the hotel }
        - { id: total, title: Add them up, dependsOn: [flight, hotel] }
lanes:
  flight:
    - calls: [{ tool: find_flight, args: { city: Lisbon } }]
    - say: The flight costs €140.
  hotel:
    - calls: [{ tool: find_hotel, args: { city: Lisbon } }]
    - say: Trying again.
      calls: [{ tool: find_hotel, args: { city: Lisboa } }]
script:
  - say: The flight costs €140. I could not price the hotel, so there is no total.
expect:
  stopReason: final_answer
  answerContains: could not price
  called: [{ tool: find_hotel, ok: false }]
