title: Summarising old turns
description: >-
  A week of notes does not fit the context budget, so the model twice summarises what it has read. Select the last turn
  and open the summary in Context to see what it replaced.
zh:
  title: 为较早的轮次写摘要
  description: 一周的记录放不进上下文预算，所以模型两次为读过的内容写了摘要。选中最后一轮，在“上下文”里展开摘要，就能看到它取代了什么。
compact: true
limits: { contextTokens: 700 }
task: Read the bakery's notes, from mon.txt to sun.txt. How many loaves were thrown away, and what was the main cause?
tools: [view_file]
files:
  mon.txt: |
    Monday. We opened at five, and the first batch was out by half past six.
    The flour came on time: twelve sacks of white and four of rye, all dry.
    The left oven ran hot and burnt the second batch, so 14 loaves were thrown away.
    The school collected its rolls at eight and asked for ten more on Fridays.
    It rained all afternoon and the shop was quiet, so we cleaned the cold room.
    We are low on paper bags and on poppy seeds. Both are now on the order list.
    The till was right to the penny, and we locked up at six.
  tue.txt: |
    Tuesday. We opened at five. The starter was slow, so the sourdough was late.
    A new customer ordered a birthday cake for Saturday, lemon, with no nuts.
    The van had a flat tyre, and the cafe got its order an hour after it opened.
    Nothing was thrown away, since the shelter took all that was left at closing.
    We tried a walnut loaf. The six that we made were sold before noon.
    The card reader lost its signal twice, and worked again by the window.
    The till was two pounds over, and we locked up at six.
  wed.txt: |
    Wednesday. We opened at five, with a trainee who is here for a month.
    The paper bags came, but the poppy seeds will not be here until next week.
    The left oven ran hot again, though its dial said 220. We threw away 9 loaves.
    The inspector called at ten and found nothing wrong but a loose tile by the sink.
    The market was on, so there was a queue from eleven until nearly two.
    The trainee learned to shape rolls, and the third tray was good enough to sell.
    The till was right, and we locked up a little after six.
  thu.txt: |
    Thursday. We opened at five and mended the tile while the dough was rising.
    The dairy has put up the price of butter, so croissants go up on the first.
    The salt was left out of one mix, and its 6 loaves had to be thrown away.
    The cafe wants to try the walnut loaf, and will take four a day for a week.
    Someone left a blue umbrella by the door. It is behind the counter.
    The window cleaner came, and was paid in cash and in cheese scones.
    The till was right once that was counted, and we locked up at six.
  fri.txt: |
    Friday. We opened at half past four, because of the school's larger order.
    The eggs were late, so the custard tarts were not out until after ten.
    The left oven burnt a whole rack, and 11 loaves went in the bin.
    We rang the engineer, who can come on Saturday before the shop opens.
    The owner of the umbrella came back for it and bought two walnut loaves.
    We baked the sponge for tomorrow's lemon cake, which is in the cold room.
    The till was fifty pence short, and we locked up at six.
  sat.txt: |
    Saturday. We opened at four to let the engineer in, and made some coffee.
    The left oven's thermostat had failed. A new one was fitted and tested.
    Both ovens were in use by six, and every batch came out evenly.
    The lemon cake was collected at nine, and its buyer was delighted with it.
    It was the busiest day of the month. We sold out, so nothing was thrown away.
    The trainee served at the counter for the first time, and did very well.
    The till was right, and we locked up early, at half past three.
  sun.txt: |
    Sunday. We opened at seven, for the morning only, with one at the counter.
    We baked half of the usual amount, and the left oven held its heat well.
    A tray slid off the rack as it was wheeled out, and 3 loaves were thrown away.
    The cycling club stopped for buns, and asked if they might come every week.
    We counted the stock. We need rye flour, yeast and more of the walnuts.
    The starter was fed and put in the cold room until tomorrow morning.
    The till was right, and we locked up at noon.
script:
  - calls: [{ tool: view_file, args: { path: mon.txt } }]
  - calls: [{ tool: view_file, args: { path: tue.txt } }]
  - calls: [{ tool: view_file, args: { path: wed.txt } }]
  - calls: [{ tool: view_file, args: { path: thu.txt } }]
  - calls: [{ tool: view_file, args: { path: fri.txt } }]
  - calls: [{ tool: view_file, args: { path: sat.txt } }]
  - calls: [{ tool: view_file, args: { path: sun.txt } }]
  - say: >-
      **43 loaves** were thrown away. The main cause was the left oven, which ran hot and burnt 34 of them before its
      thermostat was replaced on Saturday.
summaries:
  - >-
    Read mon.txt to wed.txt. Loaves thrown away: 14 on Monday, none on Tuesday and 9 on Wednesday, all because the left
    oven ran hot. Thursday to Sunday are left.
  - >-
    Read mon.txt to sat.txt. The left oven burnt 34 loaves (Monday 14, Wednesday 9, Friday 11), and its thermostat was
    replaced on Saturday. Another 6 lacked salt on Thursday. Sunday is left.
expect:
  stopReason: final_answer
  answerContains: [43 loaves, left oven]
