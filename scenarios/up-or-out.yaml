format: 1
title: Up or out
description: |
  Rival shops each get 1,300 fans a second, and each pays for 32 cores. One runs a single big replica, and the other 8 small ones.

  A replica of each is about to crash, and then both will grow. Which would you rather run?
duration: 1m40s
nodes:
  up_fans: {kind: clients, rate: 1300, mix: {browse: 100%}, position: [0, 0]}
  up_lb: {kind: load_balancer, policy: random, position: [360, 0]}
  big: {kind: app, cores: 32, work: 20ms, substrate: vm, resize: restart, max_surge: 0%, position: [720, 0]}
  out_fans: {kind: clients, rate: 1300, mix: {browse: 100%}, position: [0, 210]}
  out_lb: {kind: load_balancer, policy: random, position: [360, 210]}
  small: {kind: app, replicas: 8, cores: 4, work: 20ms, substrate: vm, position: [720, 210]}
wires:
  - up_fans -> up_lb
  - {from: up_lb, to: big, retries: 1}
  - out_fans -> out_lb
  - {from: out_lb, to: small, retries: 1}
timeline:
  - {at: 30s, fault: kill, target: big#1, for: 10s}
  - {at: 30s, fault: kill, target: small#1, for: 10s}
  - {at: 1m, set: {big.cores: 64, small.replicas: 16}}
expect:
  - nodes.big.cost_per_hour > 2.15
  - nodes.big.cost_per_hour < 2.16
  - nodes.small.cost_per_hour > 2.15
  - nodes.small.cost_per_hour < 2.16
  - nodes.up_fans.ok_mean_ms < 22
  - nodes.out_fans.ok_mean_ms > 27
  # The big one is away for 15 s after the kill, and for 5 s when it grows.
  - series[40].replicas.big == 0
  - series[62].replicas.big == 0
  - nodes.up_fans.failed > 26000
  - nodes.out_fans.failed == 0
lesson:
  summary: One big replica or many small ones? Compare speed, failure and growth.
  chapter: Scaling
  order: 40
  steps:
    - title: A quiet day
      text: The shop called big has one replica of 32 cores, and small has 8 replicas of 4. Their load and their bill are the same.
      question: Which answers faster?
      choices: [The big one, The small ones, Neither]
      answer: 1
      until: 20s
      show: canvas
      figures: [nodes.up_fans.ok_mean_ms, nodes.out_fans.ok_mean_ms]
      reveal: "The big one: compare the means on the fans' cards. Its cores share one queue. In the other shop, a fan can wait at one replica while another is idle."
      notes: The big replica's mean is little more than the 20 ms of work. This is the real advantage of scaling up.
      expect:
        - nodes.up_fans.ok_mean_ms < 22
        - nodes.out_fans.ok_mean_ms > 27
    - title: A replica crashes
      text: At 0:30 each shop loses one replica for 10 s. Each balancer tries a failed call once more.
      question: Who turns fans away?
      choices: [Both shops, Neither shop, Only the big one]
      answer: 3
      until: 39s
      show: canvas
      figures: [nodes.up_fans.failed, nodes.out_fans.failed]
      reveal: Only the big one, which turns away every fan. The other shop retries on its 7 survivors, and loses nobody.
      notes: The big replica must also start up and pass its checks, so the outage outlasts the fault. Advice names it as a single point of failure.
      expect:
        - series[38].replicas.big == 0
        - series[38].replicas.small == 7
        - series[38].failed > 1100
        - nodes.out_fans.failed == 0
    - title: Time to grow
      text: At 1:00 both double. One goes to 16 replicas. The other restarts with 64 cores, and has no spare machine to cover it.
      question: What does growing cost the fans?
      choices: [Nothing, Another outage at big, An outage at both]
      answer: 2
      until: 1m3s
      show: [canvas, load]
      figures: [nodes.up_fans.failed, nodes.out_fans.failed]
      reveal: The big shop is down again, this time by plan. The small replicas go on serving while the new ones start.
      notes: Scaling up wins on a quiet day. Scaling out wins whenever a machine has to stop. Play on to see the big one return, and read the Advice.
      expect:
        - series[62].replicas.big == 0
        - series[62].failed > 1100
        - nodes.out_fans.failed == 0
  challenge: Keep the big shop open through both the crash and the restart.
  goals:
    - requests.error_rate < 0.1%
    - nodes.up_fans.ok_mean_ms < 25
    - cost.per_hour < 7
  locked: [big.work, big.resize, small.work]
  kinds: {app: 2}
  hints:
    - A retry helps only if there is another replica to send it to.
    - Select big, and press +. Either replica must be able to carry the whole load alone.
  solution:
    text: With 2 big replicas, one serves while the other is dead or restarting. The shop keeps its speed, and pays for a whole spare machine.
    set: {big.replicas: 2}
