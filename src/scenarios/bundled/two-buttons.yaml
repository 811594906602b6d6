title: Tea or coffee
description: >-
  Only the descriptions say which button makes tea. Run it with a real model, swap the two descriptions and run it
  again. A model that believes them serves coffee. A script ignores the change.
zh:
  title: 茶还是咖啡
  description: 只有工具描述说明了哪个按钮泡茶。先用真实模型运行，再互换两条描述，然后重新运行。相信描述的模型会端上咖啡。脚本不会理会这项修改。
loop: react
system: ""
task: Make tea.
prompts:
  # One choice needs no thought and no answer, and a short prompt is quick to read on a CPU.
  react: |-
    {system}

    You have these tools:

    {tools}

    Reply with the tool whose description fits the question, like this:

    Question: Make soup.
    Action: button_3
# Either button ends the run, since a very small model would go on pressing it.
tools:
  - { name: button_1, description: Makes tea, result: A cup of tea., terminate: true }
  - { name: button_2, description: Makes coffee, result: A cup of coffee., terminate: true }
script:
  - calls: [{ tool: button_1 }]
expect:
  stopReason: terminated
  called: [{ tool: button_1, outputContains: tea }]
  notCalled: [button_2]
