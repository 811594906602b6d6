title: A blocked plan
description: The harness asks a question, meets a locked door, and stops as blocked instead of claiming success.
zh:
  title: 受阻的计划
  description: 框架先提问，随后碰壁，最终以“受阻”停止，而不是谎称成功。
loop: harness
task: Deploy the site.
tools:
  - ask_user
  - name: deploy
    description: Deploys the site to an environment
    parameters: { type: object, properties: { target: { enum: [staging, production] } }, required: [target] }
    code: |
      if (args.target === "production") throw new Error("Production is frozen until Monday.");
      return "Deployed.";
planner:
  - create:
      goal: The site is deployed
      criteria: [{ id: live, text: The deploy succeeded }]
      steps:
        - { id: ask, title: Find the target }
        - { id: deploy, title: Deploy, dependsOn: [ask] }
        - { id: announce, title: Announce it, dependsOn: [deploy], textOnly: true }
  - evaluate: { completed: true, evidence: [ask-1] }
  - evaluate: { blocked: Production is frozen until Monday., evidence: [deploy-1] }
script:
  - calls: [{ id: ask-1, tool: ask_user, args: { question: Where should it go?, choices: [staging, production] } }]
  - calls: [{ id: deploy-1, tool: deploy, args: { target: production } }]
user:
  - answer: production
expect:
  stopReason: blocked_plan
