title: Ask before writing
description: Each change waits for your approval, with its diff. Allow one and refuse the other.
zh:
  title: 写入前先征求同意
  description: 每处改动都会连同差异一起等你批准。试试批准一个、拒绝另一个。
loop: function-calling
task: Move the server to port 8080, and tidy up anything unused.
tools: [view_file, replace_in_file, delete_file]
policy: { replace_in_file: ask, delete_file: ask }
files:
  config.json: |
    {
      "host": "localhost",
      "port": 3000
    }
  notes.txt: |
    Remember to renew the certificate in March.
script:
  - calls: [{ tool: view_file, args: { path: config.json } }]
  - say: Changing the port.
    calls: [{ tool: replace_in_file, args: { path: config.json, target: "3000", replacement: "8080" } }]
  - say: Nothing imports notes.txt.
    calls: [{ tool: delete_file, args: { path: notes.txt } }]
  - say: I proposed two changes, and made only those that you approved.
user:
  - approve: true
  - deny: I still need those notes.
expect:
  stopReason: final_answer
  files:
    config.json: { contains: "8080" }
    notes.txt: { contains: certificate }
