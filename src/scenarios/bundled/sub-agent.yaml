title: A sub-agent does the reading
description: The agent hands a search to a sub-agent, which reads the logs in a context of its own and reports one line.
zh:
  title: 让子智能体去读
  description: 智能体把查找工作交给子智能体。它在自己的上下文里读日志，只汇报一句话。
system: You are on call for a shop. Leave the reading of logs to `investigate`, and keep your own context small.
task: Checkout failed for some customers this morning. Find out why, and write it up in incident.md.
files:
  logs/web.log: |
    09:00:02 GET /              200  12ms
    09:00:09 GET /teapots       200  31ms
    09:00:41 POST /checkout     200 204ms order=5120
    09:01:15 GET /kettles       200  28ms
    09:02:30 POST /checkout     200 198ms order=5121
    09:04:03 GET /basket        200  17ms
    09:05:12 POST /checkout     502 2003ms order=5122 upstream=payments
    09:05:40 GET /teapots       200  30ms
    09:06:27 POST /checkout     200 1710ms order=5123
    09:07:55 POST /checkout     502 2001ms order=5124 upstream=payments
    09:08:10 GET /help          200  11ms
    09:09:34 POST /checkout     502 2002ms order=5125 upstream=payments
  logs/payments.log: |
    09:00:41 charge order=5120 bank=0.2s ok
    09:02:30 charge order=5121 bank=0.2s ok
    09:03:00 health ok, 4 workers, queue 0
    09:05:00 deploy 41 is live: bank timeout 10s -> 2s, retries 1 -> 0
    09:05:12 charge order=5122 gave up on the bank after 2s
    09:06:00 health ok, 4 workers, queue 1
    09:06:27 charge order=5123 bank=1.7s ok
    09:07:55 charge order=5124 gave up on the bank after 2s
    09:09:00 health ok, 4 workers, queue 0
    09:09:34 charge order=5125 gave up on the bank after 2s
tools:
  - name: investigate
    description: A sub-agent that reads the logs and reports what it found
    agent:
      system: You read logs. Find the cause, and answer in one or two sentences with the evidence.
      tools: [search_files, view_file]
      script:
        - say: I will look for the failed requests first.
          calls: [{ tool: search_files, args: { query: "502" } }]
        - say: They all wait on payments, so I will read both logs.
          calls:
            - { tool: view_file, args: { path: logs/web.log } }
            - { tool: view_file, args: { path: logs/payments.log } }
        - say: Deploy 41 cut the bank timeout from 10s to 2s at 09:05. Orders 5122, 5124 and 5125 then timed out.
  - write_file
script:
  - say: The logs are long, so I will have them read for me.
    calls: [{ tool: investigate, args: { task: Find out from logs/ why some checkouts failed this morning. } }]
  - calls:
      - tool: write_file
        args:
          path: incident.md
          content: |
            # Failed checkouts

            Deploy 41 cut the bank timeout from 10s to 2s at 09:05. Orders 5122, 5124 and 5125 timed out.
  - say: "**Deploy 41** cut the bank timeout to 2 seconds, and three orders failed. It is written up in incident.md."
expect:
  stopReason: final_answer
  answerContains: Deploy 41
  calledInOrder: [investigate, view_file, write_file]
  called: [{ tool: investigate, outputContains: "5124" }]
