format: 1
title: API styles
description: |
  A page needs a list and its ten items, over 20 ms each way. Every 15 s a different kind of client asks for it.

  REST takes eleven round trips. gRPC takes two, with the ten calls side by side. GraphQL takes one, and leaves eleven statements to the database, or two with Batching. An asynchronous call is answered at the first poll after it is done.

  web keeps one gRPC connection, and lb balances connections. So one replica of api gets all its calls. Select lb, and balance Each request.
duration: 1m
nodes:
  rest: {kind: clients, rate: 30, mix: {browse: 100%}, position: [0, 0]}
  phones: {kind: clients, rate: 0, mix: {browse: 100%}, position: [0, 130]}
  graphql: {kind: clients, rate: 0, mix: {browse: 100%}, position: [0, 260]}
  polling: {kind: clients, rate: 0, mix: {browse: 100%}, position: [0, 390]}
  web: {kind: app, work: 1ms, position: [330, 110]}
  lb: {kind: load_balancer, level: connection, position: [720, 200]}
  api: {kind: app, replicas: 4, work: 5ms, position: [1040, 200]}
  db: {kind: database, position: [1360, 200]}
wires:
  - {from: rest, to: lb, latency: 20ms, fetches: 10}
  - phones -> web
  - {from: web, to: lb, latency: 20ms, fetches: 10, api: grpc}
  - {from: graphql, to: lb, latency: 20ms, fetches: 10, api: graphql}
  - {from: polling, to: lb, latency: 20ms, api: async}
  - lb -> api -> db
timeline:
  - {at: 15s, set: {rest.rate: 0, phones.rate: 30}}
  - {at: 30s, set: {phones.rate: 0, graphql.rate: 30}}
  - {at: 45s, set: {graphql.rate: 0, polling.rate: 30}}
expect:
  - nodes.rest.ok_mean_ms > 440
  - nodes.phones.ok_mean_ms > 80
  - nodes.phones.ok_mean_ms < 130
  - nodes.graphql.ok_mean_ms < 75
  - nodes.polling.ok_mean_ms == 580
  - nodes.web.wires.lb.fetches > 3800
  - nodes.graphql.wires.lb.fetches == 0
