format: 1
title: API styles
description: |
  A page needs a list and its 10 items, from a server that is 20 ms away. Different clients ask for it: by REST, by gRPC through web, by GraphQL, and by polling. Each shows its mean time.
duration: 1m
nodes:
  rest: {kind: clients, rate: 30, mix: {browse: 100%}, position: [330, 190]}
  phones: {kind: clients, rate: 30, mix: {browse: 100%}, position: [0, 0]}
  graphql: {kind: clients, rate: 30, mix: {browse: 100%}, position: [330, 320]}
  polling: {kind: clients, rate: 30, mix: {browse: 100%}, position: [330, 450]}
  web: {kind: app, work: 1ms, position: [330, 0]}
  lb: {kind: load_balancer, level: connection, position: [800, 230]}
  api: {kind: app, replicas: 4, work: 5ms, position: [1120, 230]}
  db: {kind: database, position: [1440, 230]}
wires:
  - {from: rest, to: lb, latency: 20ms, fetches: 10}
  - phones -> web
  - {from: web, to: lb, latency: 20ms, fetches: 10, api: grpc}
  - {from: graphql, to: lb, latency: 20ms, fetches: 10, api: graphql}
  - {from: polling, to: lb, latency: 20ms, api: async}
  - lb -> api -> db
views: {1: [760, 190, 620, 240]}
expect:
  - nodes.rest.ok_mean_ms > 440
  - nodes.phones.ok_mean_ms > 80
  - nodes.phones.ok_mean_ms < 150
  - nodes.graphql.ok_mean_ms < 85
  - nodes.polling.ok_mean_ms == 580
  - nodes.web.wires.lb.fetches > 16000
  - nodes.graphql.wires.lb.fetches == 0
lesson:
  summary: The same page by REST, gRPC, GraphQL and polling. Count the round trips.
  chapter: Services
  order: 430
  steps:
    - title: Round trips
      text: REST fetches the 10 items one by one. gRPC fetches them side by side. GraphQL asks for everything at once.
      question: Which gets its page first?
      choices: [REST, gRPC, GraphQL]
      answer: 3
      until: 15s
      focus: [rest, phones, graphql, polling]
      show: canvas
      figures: [nodes.rest.ok_mean_ms, nodes.graphql.ok_mean_ms]
      reveal: GraphQL, with a single round trip, in about 70 ms. gRPC needs a second trip. REST needs one more for every item, and takes about 530 ms.
      notes: GraphQL still leaves the database a statement for each item, unless Batching is on. The asynchronous call takes 580 ms, since it is answered only at the first poll after it is done.
      expect:
        - nodes.graphql.ok_mean_ms > 63
        - nodes.graphql.ok_mean_ms < 75
        - nodes.phones.ok_mean_ms > 80
        - nodes.phones.ok_mean_ms < 150
        - nodes.rest.ok_mean_ms > 510
        - nodes.rest.ok_mean_ms < 550
        - nodes.polling.ok_mean_ms == 580
    - title: One long connection
      text: web keeps a single gRPC connection open, and lb balances connections. Watch the 4 replicas of api.
      question: How many of them get web's calls?
      choices: [Just one, All of them evenly, A different one each second]
      answer: 1
      until: 30s
      focus: [web, lb, api]
      show: canvas
      figures: none
      view: 1
      reveal: Just one, which is far busier than the rest. The balancer chose once, when the connection was opened.
      notes: More replicas would not relieve it. Ask what would, before the next step.
      expect:
        - nodes.api.utilization < 25%
        - nodes.phones.ok_mean_ms > 112
    - title: Balance each request
      text: Now lb looks inside the connection, and chooses a replica for each request.
      question: How busy is the busiest replica?
      choices: [Still over 45%, About 22%, Nearly idle]
      answer: 2
      set: {lb.level: request}
      until: 15s
      focus: [lb, api]
      show: canvas
      figures: none
      view: 1
      reveal: About 22%, like all the others. The work is the same, and now it is shared.
      notes: The other cure is Reconnect every, on web's wire. It moves the load around, but does not spread it.
      expect:
        - nodes.api.members[0].utilization > 20%
        - nodes.api.members[0].utilization < 24%
        - nodes.api.members[2].utilization > 20%
        - nodes.api.members[2].utilization < 24%
        - nodes.api.members[1].utilization < 24%
        - nodes.api.members[3].utilization < 24%
        - nodes.phones.ok_mean_ms < 112
  challenge: Get every client its page in under 200 ms at p99, and keep the database under 10% busy.
  goals:
    - latency_ms.p99 < 200
    - nodes.db.utilization < 10%
    - requests.error_rate < 0.1%
    - cost.per_hour < 2
  locked: [db, rest->lb.latency, rest->lb.fetches, web->lb.latency, web->lb.fetches, graphql->lb.latency, graphql->lb.fetches, polling->lb.latency]
  kinds: {database: 1, cache: 0}
  hints:
    - The time goes on the wires. Select each one that leads to lb.
    - Turn on Batching wherever there are Related items, and shorten Poll every on the wire from polling.
  solution:
    text: Batching gets all 10 items with one call and one statement, whatever the style. A poll every 50 ms finds its answer sooner.
    set: {rest->lb.batching: true, web->lb.batching: true, graphql->lb.batching: true, polling->lb.poll_interval: 50ms}
