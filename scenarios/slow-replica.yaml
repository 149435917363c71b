format: 1
title: One slow replica
description: |
  10 replicas serve 1,200 fans a second, with room to spare. At 0:10 one of them becomes 5 times as slow. It is not dead, so it still passes every health check.

  How much harm can a single replica do?
duration: 1m30s
nodes:
  fans: {kind: clients, rate: 1200, mix: {browse: 100%}, position: [0, 0]}
  lb: {kind: load_balancer, position: [360, 0]}
  api: {kind: app, replicas: 10, cores: 4, work: 20ms, threads: 50, queue_limit: 200, position: [720, 0]}
wires:
  - fans -> lb -> api
timeline:
  - {at: 10s, fault: slow, target: api#1, factor: 5}
  - {at: 30s, set: {lb.policy: least_connections}}
  - {at: 1m, set: {lb.policy: two_choices}}
expect:
  - series[9].p99_ms < 150
  - series[28].p99_ms > 5000
  - series[28].failed > 40
  - series[55].p99_ms < 250
  - series[55].failed == 0
  - series[85].p99_ms < 300
  - series[85].failed == 0
lesson:
  summary: A slow replica passes its health checks, and ruins the tail for everyone.
  chapter: Scaling
  order: 30
  steps:
    - title: Round robin
      text: The balancer gives each of the 10 replicas its turn. At 0:10 one becomes 5 times as slow.
      question: What happens to p99?
      choices: [It hardly moves, It grows about 5 times, It passes 5 s]
      answer: 3
      until: 29s
      show: [canvas, latency]
      figures: [p99, errors]
      reveal: It passes 5 s, and some fans are turned away. The slow replica still gets its full share, which is more than it can serve, so its queue is full.
      notes: The median has hardly moved, and no health check has failed. A check does not wait in the request queue.
      expect:
        - series[28].p99_ms > 5s
        - series[28].failed > 40
        - series[28].p50_ms < 20
    - title: Least connections
      text: At 0:30 the balancer starts to send each fan to the replica with the fewest calls under way.
      question: The replica is still slow. Does that help?
      choices: ["Yes: the errors stop", "No: it must be removed"]
      answer: 1
      until: 56s
      show: [canvas, latency]
      figures: [p99, errors]
      reveal: The errors stop, and p99 is back under 250 ms. The balancer sees the slow replica's queue, and sends it only what it can take.
      notes: Nobody told the balancer which replica is slow. Slow calls stay open for longer, and that is all the signal that it needs.
      expect:
        - series[55].p99_ms < 250
        - series[55].failed == 0
    - title: The better of a pair
      text: At 1:00 the balancer stops comparing the whole fleet. It draws a pair of replicas at random, and takes the less busy one.
      question: How well does that work?
      choices: [As badly as round robin, Nearly as well, Better still]
      answer: 2
      until: 1m26s
      show: [canvas, latency]
      figures: [p99, errors]
      reveal: Nearly as well. There are no errors, and p99 is under 300 ms. A replica with a queue loses almost every comparison.
      notes: This is the two-choices policy. It needs no view of the whole fleet, which matters when there are many balancers.
      expect:
        - series[85].p99_ms < 300
        - series[85].failed == 0
  challenge: The policy changes only at 0:30. Protect the fans from the start, without buying anything. Can you do it on round robin?
  goals:
    - latency_ms.p99 < 150
    - requests.error_rate < 0.1%
    - cost.per_hour < 2.4
  locked: [api.work]
  kinds: {app: 1}
  hints:
    - A better Policy on lb is one way. Another is to stop waiting for a call that is late.
    - Select the wire from lb to api. With Timeout, Retries and Eject after, the balancer avoids a replica that keeps timing out.
    - Or, on the same wire, set Retries to 1 and Hedge after to 100ms.
  solution:
    text: After 100 ms the balancer sends a second call to another replica, and takes the first success. Even round robin then hides the slow one.
    set: {lb->api.hedge_after: 100ms, lb->api.retries: 1}
