title: Weather assistant
description: Two tools and one question. Switch the loop to ReAct to see the same script as text.
zh:
  title: 天气助手
  description: 两个工具，一个问题。把循环切换为 ReAct，就能看到同一份脚本的文本形式。
loop: function-calling
task: Is it warmer in Beijing or in Paris today? Give the warmer one in Fahrenheit.
tools:
  - name: get_weather
    description: Today's weather in a city, from a small built-in table
    parameters: { type: object, properties: { city: { type: string } }, required: [city] }
    code: |
      const cities = { Beijing: [24, "sunny"], Paris: [17, "showers"], Nairobi: [21, "cloudy"] };
      if (!Object.hasOwn(cities, args.city)) throw new Error(`No data for ${args.city}.`);
      const [celsius, sky] = cities[args.city];
      return { celsius, sky };
  - name: to_fahrenheit
    description: Converts a temperature from Celsius
    parameters: { type: object, properties: { celsius: { type: number } }, required: [celsius] }
    code: return Math.round(args.celsius * 18 + 320) / 10;
script:
  - say: I need the weather in both cities.
    calls:
      - { tool: get_weather, args: { city: Beijing } }
      - { tool: get_weather, args: { city: Paris } }
  - say: Beijing is warmer, so I will convert its temperature.
    calls: [{ tool: to_fahrenheit, args: { celsius: 24 } }]
  - say: Beijing is warmer, at **75.2 °F** and sunny.
expect:
  stopReason: final_answer
  answerContains: "75.2"
  called: [{ tool: to_fahrenheit, outputContains: "75.2" }]
