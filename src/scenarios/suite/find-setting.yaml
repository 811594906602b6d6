title: Find the setting that wins
zh: { title: 找出真正生效的配置 }
task: What is the request timeout in production, in seconds?
files:
  README.md: |
    Settings come from config/base.env, and then from the file for the environment, which overrides it.
  config/base.env: |
    TIMEOUT_SECONDS=30
  config/production.env: |
    TIMEOUT_SECONDS=85
  config/staging.env: |
    TIMEOUT_SECONDS=10
script:
  - calls: [{ tool: search_files, args: { query: timeout } }, { tool: view_file, args: { path: README.md } }]
  - say: 85 seconds, since production.env overrides the base.
expect:
  answerContains: "85"
