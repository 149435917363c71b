format: 1
title: Cold starts and the connection storm
description: |
  Twenty warm instances serve 100 fans a second. At 0:20 there are ten times as many, for 20 s.

  A fan who finds no idle instance starts one, and waits half a second. By the time that the first is up, hundreds are starting. Each wants a connection of its own, and the database allows 100. Long after the rush, idle instances keep them all, and the office cannot get one.

  Select fn. Database proxy ends the errors, and then Provisioned 160 the cold starts. Press Reset after each.
duration: 1m
nodes:
  fans: {kind: clients, rate: 100, position: [0, 0]}
  fn: {kind: serverless, work: 100ms, provisioned: 20, scaling_rate: 100, position: [360, 0]}
  staff: {kind: clients, rate: 20, mix: {edit: 100%}, position: [0, 190]}
  office: {kind: app, cores: 2, position: [360, 190]}
  db: {kind: database, position: [720, 90]}
wires:
  - fans -> fn -> db
  - staff -> office -> db
timeline:
  - {at: 20s, fault: surge, target: fans, factor: 10, for: 20s}
expect:
  - series[19].failed == 0
  - nodes.fn.cold_starts > 300
  - nodes.fans.failed > 1000
  # After the rush.
  - series[55].failed > 5
  - nodes.staff.failed > 600
  - nodes.fn.instances > 300
