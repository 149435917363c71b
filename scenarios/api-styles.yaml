format: 1
title: API styles
description: |
  A page needs a list and its ten items, over 20 ms each way. Four kinds of client ask for it, and each shows its mean.

  REST takes eleven round trips. gRPC takes two, with the ten calls side by side. GraphQL takes one, and leaves eleven statements to the database, or two with Batching. An asynchronous call is answered at the first poll after it is done.

  web keeps one gRPC connection, and lb balances connections. So one replica of api gets all its calls. Select lb, and balance Each request.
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
expect:
  - nodes.rest.ok_mean_ms > 440
  - nodes.phones.ok_mean_ms > 80
  - nodes.phones.ok_mean_ms < 150
  - nodes.graphql.ok_mean_ms < 85
  - nodes.polling.ok_mean_ms == 580
  - nodes.web.wires.lb.fetches > 16000
  - nodes.graphql.wires.lb.fetches == 0
