format: 1
title: "Cells: asynchronous"
description: |
  Orders go into one queue. The router consumes it and republishes each into its tenant's cell, which has a queue of its own.

  At 0:15 the workers of cell 2 hang for 20 s. Its backlog grows and then drains, and no other cell waits a moment longer. Click cell 2, and then cell 3.
duration: 1m30s
nodes:
  fans: {kind: clients, rate: 600, mix: {reserve: 100%}, position: [0, 0]}
  inbox: {kind: queue, position: [310, 0]}
  edge: {kind: cell_router, routing: modulo, position: [620, 0]}
  shop:
    kind: cell
    count: 6
    entry: jobs
    position: [930, 0]
    nodes:
      jobs: {kind: queue, position: [0, 0]}
      crew: {kind: worker, replicas: 2, work: 50ms, position: [330, 0]}
    wires: [jobs -> crew]
wires:
  - fans -> inbox -> edge -> shop
timeline:
  - {at: 15s, fault: hang, target: shop#2/crew, for: 20s}
expect:
  - requests.failed == 0
  - nodes.shop#2/jobs.wait_ms.mean > 3000
  - nodes.shop#3/jobs.wait_ms.mean < 10
  - nodes.shop#2/jobs.depth == 0
