format: 1
title: "Cells: asynchronous"
description: |
  Orders go into a single queue, and fans are answered as soon as it accepts them. The router consumes it, and passes each order to its tenant's cell, which has a queue and workers of its own.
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
lesson:
  summary: Give each cell its own queue, so that a backlog stays local.
  chapter: Cells
  order: 580
  steps:
    - title: Workers hang
      text: At 0:15 the workers of cell 2 hang for 20 s. Every order still passes through inbox.
      question: Where do orders pile up?
      choices: [In inbox, Only in cell 2, In every cell]
      answer: 2
      until: 34s
      focus: [inbox, shop]
      reveal: Only in cell 2's own queue. The router keeps inbox empty, so no other cell waits a moment longer, and no fan gets an error.
      notes: Click cell 2, and then its neighbour, and compare their queues.
      expect:
        - requests.failed == 0
        - nodes.inbox.wait_ms.mean < 10
        - nodes.shop#2/jobs.wait_ms.mean > 3000
        - nodes.shop#3/jobs.wait_ms.mean < 10
    - title: Catching up
      text: At 0:35 the workers wake up. They can handle 160 orders a second, and new ones keep coming.
      question: How long does the backlog take to clear?
      choices: [Longer than the hang, A moment, It never clears]
      answer: 1
      until: 80s
      focus: [shop]
      reveal: Longer than the hang itself, though it is gone by now. Only the workers' spare capacity drains a backlog, and the idle workers of other cells cannot help.
      notes: Isolation works both ways. Each cell needs headroom of its own.
      expect:
        - nodes.shop#2/jobs.wait_ms.mean > 5000
        - nodes.shop#2/jobs.depth == 0
  challenge: Bring the mean wait in cell 2's queue under 4.5 s, for under $10 an hour.
  goals:
    - nodes.shop#2/jobs.wait_ms.mean < 4.5s
    - nodes.inbox.wait_ms.mean < 10
    - requests.failed == 0
    - cost.per_hour < 10
  locked: [shop/crew.work, shop/jobs.max_depth, shop.rate_limit, edge.routing]
  kinds: {queue: 2, worker: 1, cell: 1}
  hints:
    - You cannot shorten the hang, but you can shorten the catching up.
    - Select crew, and raise its Replicas.
  solution:
    text: With 3 replicas in each cell there is more than twice the spare capacity, so the backlog drains much sooner.
    set: {shop/crew.replicas: 3}
