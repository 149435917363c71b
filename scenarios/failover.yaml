# series[n] is the second that ends at n + 1 s.
format: 1
title: Failover
description: |
  9 replicas carry 4,000 fans a second, with little to spare. At 0:20, 2 of them die. The team grows the fleet to 14, and at 2:00 the same pair dies again.

  The balancer has health checks. Are they enough?
duration: 3m
nodes:
  fans: {kind: clients, rate: 4000, mix: {browse: 100%}, position: [0, 0]}
  lb: {kind: load_balancer, policy: random, position: [360, 0]}
  api: {kind: app, replicas: 9, cores: 10, work: 20ms, position: [720, 0]}
wires:
  - fans -> lb -> api
timeline:
  - {at: 20s, fault: kill, target: api#1, for: 1m}
  - {at: 20s, fault: kill, target: api#2, for: 1m}
  - {at: 1m20s, set: {api.replicas: 14}}
  - {at: 2m, fault: kill, target: api#1}
  - {at: 2m, fault: kill, target: api#2}
expect:
  # Nine are enough, until two die.
  - series[19].failed == 0
  - series[21].failed > 700
  # Nearly a minute later, the seven that are left still turn fans away.
  - series[75].replicas.api == 7
  - series[75].failed > 200
  - series[75].p99_ms > 2000
  # Fourteen lose requests only until the checks notice.
  - series[119].failed == 0
  - series[121].failed > 400
  - series[127].failed == 0
  - series[175].replicas.api == 12
  - series[175].failed == 0
  - series[175].p99_ms < 130
lesson:
  summary: Health checks find a dead replica. Only spare capacity makes up for it.
  chapter: Scaling
  order: 20
  steps:
    - title: Replicas die
      text: At 0:20, 2 of the 9 replicas die. The balancer picks replicas at random, and checks their health now and then.
      question: What do fans see in the next few seconds?
      choices: [Nothing at all, Errors that soon stop, Every request fails]
      answer: 2
      until: 28s
      show: [canvas, load]
      figures: [errors, p99]
      reveal: Over 700 errors a second at first, because the balancer still sends fans to the dead. By 0:27 health checks have taken both out, and the errors stop.
      notes: Watch the dead squares go from red to grey. It takes several failed checks in a row to remove a replica. Then point at p99, which is already rising.
      expect:
        - series[19].failed == 0
        - series[21].failed > 700
        - series[27].failed == 0
    - title: The survivors
      text: The errors have stopped. Each of the 7 replicas that are left can serve 500 fans a second.
      question: What happens next?
      choices: [All stays well, "It is slower, with no errors", The errors come back]
      answer: 3
      until: 1m
      show: [canvas, load]
      figures: [served, errors, p99]
      reveal: The errors come back. The survivors serve about 3,500 of the 4,000, so their queues fill, and p99 passes 2 s.
      notes: The quiet spell was only the queues filling up. A health check moves load to the survivors, and adds no capacity.
      expect:
        - series[59].replicas.api == 7
        - series[59].ok > 3250
        - series[59].ok < 3750
        - series[59].failed > 200
        - series[59].p99_ms > 2000
    - title: With room to spare
      text: At 1:20 the dead replicas restart, and the fleet grows to 14. At 2:00 the same 2 die again.
      question: What do fans see this time?
      choices: ["Brief errors, then all is well", No errors at all, The same long outage]
      answer: 1
      until: 2m20s
      show: [canvas, load]
      figures: [errors, p99]
      reveal: Errors only until the checks notice. The 12 that are left carry the load, and p99 stays under 130 ms.
      notes: Spare replicas cure the overload, but not the first seconds. Ask what the balancer could do with a call that a dead replica refuses.
      expect:
        - series[121].failed > 400
        - series[127].failed == 0
        - series[139].failed == 0
        - series[139].replicas.api == 12
        - series[139].p99_ms < 130
  challenge: Get through both failures with almost no errors, and keep the bill down.
  goals:
    - requests.error_rate < 0.1%
    - latency_ms.p99 < 150
    - cost.per_hour < 7.8
  locked: [api.work]
  kinds: {app: 1}
  hints:
    - There are separate problems here. Fans are sent to dead replicas, and the survivors are too few.
    - Select api, and raise Replicas until it could lose 2 and still serve more than 4,000 a second.
    - Select the wire from lb to api, and set Retries. A retry goes to another replica.
  solution:
    text: Start with 11 replicas, so that the survivors can carry the load. With 2 retries, a fan who meets a dead replica gets a live one.
    set: {api.replicas: 11, lb->api.retries: 2}
