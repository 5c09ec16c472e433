# Run with `promtool test rules`. A check with no `exp_alerts` expects silence.
rule_files: [alerts.yml]
evaluation_interval: 10s

tests:
  - name: a restart of the gateway is quiet, and its loss is not
    interval: 10s
    input_series:
      - { series: 'up{job="gateway"}', values: 1x5 0 0 1x9 0x12 }
    alert_rule_test:
      - { eval_time: 1m10s, alertname: GatewayDown }
      - eval_time: 4m
        alertname: GatewayDown
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: Nobody can reach the server.
              runbook: docs/runbook.md#gatewaydown

  - name: one game node is enough, and none is not
    interval: 10s
    input_series:
      - { series: 'up{job="game", instance="a"}', values: 1x5 0x30 }
      - { series: 'up{job="game", instance="b"}', values: 1x17 stale _x11 1x6 }
    alert_rule_test:
      - { eval_time: 2m, alertname: GameServiceDown }
      - { eval_time: 3m10s, alertname: GameServiceDown }
      - eval_time: 4m
        alertname: GameServiceDown
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: No game can be played.
              runbook: docs/runbook.md#gameservicedown
      - { eval_time: 5m30s, alertname: GameServiceDown }

  - name: the archive service may restart, and not stay away
    interval: 10s
    input_series:
      - { series: 'up{job="archive"}', values: 1 stale _x7 1x4 0x20 }
    alert_rule_test:
      - { eval_time: 80s, alertname: ArchiveServiceDown }
      - { eval_time: 3m30s, alertname: ArchiveServiceDown }
      - eval_time: 5m20s
        alertname: ArchiveServiceDown
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: Results are not being recorded, so ratings and histories stand still.
              runbook: docs/runbook.md#archiveservicedown

  - name: the backlog's age is the highest that any process reports, and not their sum
    interval: 1m
    input_series:
      - { series: 'hedgerun_archive_backlog_seconds{job="game"}', values: 0+60x35 0x5 }
      - { series: 'hedgerun_archive_backlog_seconds{job="bots"}', values: 0+60x35 0x5 }
      - { series: 'hedgerun_archive_backlog_seconds{job="archive"}', values: 0 stale }
    alert_rule_test:
      - { eval_time: 5m, alertname: ArchiveIsBehind }
      - eval_time: 8m
        alertname: ArchiveIsBehind
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: A result has waited five minutes to be recorded, and is only in Redis.
              runbook: docs/runbook.md#archiveisbehind
      - { eval_time: 37m, alertname: ArchiveIsBehind }

  - name: a restart of the database is quiet, and its loss is not
    interval: 10s
    input_series:
      - { series: 'hedgerun_archive_errors_total{job="archive"}', values: 0x5 10 20x23 30+10x24 }
    alert_rule_test:
      - { eval_time: 2m, alertname: DatabaseFailing }
      - { eval_time: 4m, alertname: DatabaseFailing }
      - eval_time: 8m
        alertname: DatabaseFailing
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: Nobody can sign up and no result is recorded, because the database fails.
              runbook: docs/runbook.md#databasefailing

  - name: one matchmaker is enough, and none is not
    interval: 10s
    input_series:
      - { series: 'up{job="matchmaker", instance="a"}', values: 1x5 0x30 }
      - { series: 'up{job="matchmaker", instance="b"}', values: 1x17 stale _x11 1x6 }
    alert_rule_test:
      - { eval_time: 2m, alertname: MatchmakerDown }
      - { eval_time: 3m10s, alertname: MatchmakerDown }
      - eval_time: 4m
        alertname: MatchmakerDown
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: Quick matches and rooms cannot start.
              runbook: docs/runbook.md#matchmakerdown
      - { eval_time: 5m30s, alertname: MatchmakerDown }

  - name: one pool is enough, and none is not
    interval: 10s
    input_series:
      - { series: 'up{job="bots", instance="a"}', values: 1x5 0x30 }
      - { series: 'up{job="bots", instance="b"}', values: 1x17 stale _x11 1x6 }
    alert_rule_test:
      - { eval_time: 2m, alertname: BotPoolDown }
      - { eval_time: 3m10s, alertname: BotPoolDown }
      - eval_time: 4m
        alertname: BotPoolDown
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: Computers take over 4 s a turn, and place no walls.
              runbook: docs/runbook.md#botpooldown
      - { eval_time: 5m30s, alertname: BotPoolDown }

  - name: one burst of store errors is quiet, and a run of them is not
    interval: 10s
    input_series:
      - { series: 'hedgerun_store_errors_total', values: 0x5 40x17 40+40x12 520x12 }
    alert_rule_test:
      - { eval_time: 1m20s, alertname: StoreFailing }
      - { eval_time: 2m10s, alertname: StoreFailing }
      - eval_time: 6m
        alertname: StoreFailing
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: Moves are refused, because Redis fails or does not answer.
              runbook: docs/runbook.md#storefailing
      - { eval_time: 7m30s, alertname: StoreFailing }

  - name: a full server is quiet for a moment, and not for minutes
    interval: 10s
    input_series:
      - { series: 'hedgerun_full', values: 0x5 1x1 0x21 1x30 }
    alert_rule_test:
      - { eval_time: 4m, alertname: ServerIsFull }
      - { eval_time: 6m, alertname: ServerIsFull }
      - eval_time: 8m
        alertname: ServerIsFull
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: New games are turned away, because a game node cannot keep up.
              runbook: docs/runbook.md#serverisfull

  - name: one slow move in 200 is quiet, and one in 10 is not
    interval: 10s
    input_series:
      - { series: 'hedgerun_move_seconds_bucket{le="0.25"}', values: 0+200x60 12000+180x60 }
      - { series: 'hedgerun_move_seconds_bucket{le="0.5"}', values: 0+201x60 12060+200x60 }
      - { series: 'hedgerun_move_seconds_bucket{le="+Inf"}', values: 0+201x60 12060+200x60 }
    alert_rule_test:
      - { eval_time: 10m, alertname: MovesAreSlow }
      - { eval_time: 14m, alertname: MovesAreSlow }
      - eval_time: 18m
        alertname: MovesAreSlow
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: One move in a hundred takes over 250 ms in the server.
              runbook: docs/runbook.md#movesareslow

  - name: one late timer in 200 is quiet, and one in 10 is not
    interval: 10s
    input_series:
      - { series: 'hedgerun_timer_lateness_seconds_bucket{le="1"}', values: 0+200x60 12000+180x60 }
      - { series: 'hedgerun_timer_lateness_seconds_bucket{le="2.5"}', values: 0+201x60 12060+200x60 }
      - { series: 'hedgerun_timer_lateness_seconds_bucket{le="+Inf"}', values: 0+201x60 12060+200x60 }
    alert_rule_test:
      - { eval_time: 10m, alertname: TimersAreLate }
      - { eval_time: 14m, alertname: TimersAreLate }
      - eval_time: 18m
        alertname: TimersAreLate
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: Turns go on for over a second after their clocks reach zero.
              runbook: docs/runbook.md#timersarelate

  - name: a busy queue and an empty one are quiet, and one that stands still is not
    interval: 10s
    input_series:
      - { series: 'hedgerun_queue_tickets', values: 3x17 0x17 3x18 }
      - { series: 'hedgerun_quick_match_seats_total', values: 0+4x17 68x36 }
    alert_rule_test:
      - { eval_time: 2m50s, alertname: QueueIsStuck }
      - { eval_time: 5m50s, alertname: QueueIsStuck }
      - eval_time: 8m
        alertname: QueueIsStuck
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: Players wait for a quick match, and nobody is seated.
              runbook: docs/runbook.md#queueisstuck

  - name: one unanswered turn in 100 is quiet, and one in 10 is not
    interval: 10s
    input_series:
      - { series: 'hedgerun_moves_total{by="bot"}', values: 0+100x60 }
      - { series: 'hedgerun_moves_total{by="player"}', values: 0+900x60 }
      - { series: 'hedgerun_fallback_moves_total', values: 0+1x29 30+10x30 }
    alert_rule_test:
      - { eval_time: 5m, alertname: ComputersNotAnswering }
      - eval_time: 9m
        alertname: ComputersNotAnswering
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: Over 5% of computers' turns get no answer from the pool.
              runbook: docs/runbook.md#computersnotanswering

  - name: one hurried turn in 10 is quiet, and one in 2 is not
    interval: 10s
    input_series:
      - { series: 'hedgerun_bot_thinking_seconds_count', values: 0+100x180 }
      - { series: 'hedgerun_bot_hurried_turns_total', values: 0+10x89 900+50x90 }
    alert_rule_test:
      - { eval_time: 15m, alertname: ComputersHurried }
      - eval_time: 28m
        alertname: ComputersHurried
        exp_alerts:
          - exp_labels: { severity: ticket }
            exp_annotations:
              summary: Computers play below their level, because the pool is behind.
              runbook: docs/runbook.md#computershurried

  - name: one uncompiled pool among compiled ones is noticed
    interval: 10s
    input_series:
      - { series: 'hedgerun_bot_engine_compiled{instance="a"}', values: 1x90 }
      - { series: 'hedgerun_bot_engine_compiled{instance="b"}', values: _x42 0x48 }
    alert_rule_test:
      - { eval_time: 6m, alertname: EngineNotCompiled }
      - eval_time: 13m
        alertname: EngineNotCompiled
        exp_alerts:
          - exp_labels: { severity: ticket }
            exp_annotations:
              summary: Computers play below their level, on an uncompiled engine.
              runbook: docs/runbook.md#enginenotcompiled

  - name: players' own mistakes are quiet, and a single fault is not
    interval: 10s
    input_series:
      - { series: 'hedgerun_refusals_total{code="stale_ply"}', values: 0+50x90 }
      - { series: 'hedgerun_refusals_total{code="internal"}', values: 0x17 1x72 }
    alert_rule_test:
      - { eval_time: 2m, alertname: ServerFaults }
      - eval_time: 4m
        alertname: ServerFaults
        exp_alerts:
          - exp_labels: { severity: ticket }
            exp_annotations:
              summary: A request has met a fault in the server.
              runbook: docs/runbook.md#serverfaults
      - { eval_time: 14m, alertname: ServerFaults }

  - name: a single entry set aside names its stream
    interval: 10s
    input_series:
      - { series: 'hedgerun_stream_set_aside_total{stream="jobs"}', values: 0x30 }
      - { series: 'hedgerun_stream_set_aside_total{stream="results"}', values: 0x17 1x12 }
    alert_rule_test:
      - { eval_time: 2m, alertname: WorkSetAside }
      - eval_time: 4m
        alertname: WorkSetAside
        exp_alerts:
          - exp_labels: { severity: ticket, stream: results }
            exp_annotations:
              summary: An entry of the results stream kept failing.
              runbook: docs/runbook.md#worksetaside

  - name: a peak in Redis's memory is quiet, and one shard that stays high is not
    interval: 10s
    input_series:
      - { series: 'hedgerun_store_memory_used_bytes{server="a"}', values: 50x5 90x5 79x17 81x30 }
      - { series: 'hedgerun_store_memory_limit_bytes{server="a"}', values: 100x60 }
      - { series: 'hedgerun_store_memory_used_bytes{server="b"}', values: 90x60 }
      - { series: 'hedgerun_store_memory_limit_bytes{server="b"}', values: 1000x60 }
    alert_rule_test:
      - { eval_time: 1m50s, alertname: StoreMemoryLow }
      - { eval_time: 4m50s, alertname: StoreMemoryLow }
      - eval_time: 8m
        alertname: StoreMemoryLow
        exp_alerts:
          - exp_labels: { severity: page, server: a }
            exp_annotations:
              summary: Redis has used over 80% of its memory. When it is full, all games stop.
              runbook: docs/runbook.md#storememorylow

  - name: a disk is low under a tenth of its size, or with no room to rewrite the file
    interval: 10s
    input_series:
      - { series: 'hedgerun_store_disk_free_bytes{instance="a"}', values: 11x17 9x17 30x35 }
      - { series: 'hedgerun_store_disk_size_bytes{instance="a"}', values: 100x71 }
      - { series: 'hedgerun_store_file_bytes{instance="a"}', values: 1x53 31x17 }
    alert_rule_test:
      - { eval_time: 2m50s, alertname: StoreDiskLow }
      - eval_time: 5m50s
        alertname: StoreDiskLow
        exp_alerts: &disk-is-low
          - exp_labels: { severity: page }
            exp_annotations:
              summary: Redis's disk is nearly full. When it is full, all games stop.
              runbook: docs/runbook.md#storedisklow
      - { eval_time: 8m50s, alertname: StoreDiskLow }
      - { eval_time: 11m50s, alertname: StoreDiskLow, exp_alerts: *disk-is-low }

  - name: Redis must both have an append-only file and be able to write it
    interval: 10s
    input_series:
      - { series: 'hedgerun_store_append_only{server="a"}', values: 1x53 0x17 }
      - { series: 'hedgerun_store_saving{server="a"}', values: 1x5 0x5 1x5 0x17 1x35 }
    alert_rule_test:
      - { eval_time: 1m50s, alertname: StoreNotSaving }
      - eval_time: 5m50s
        alertname: StoreNotSaving
        exp_alerts: &not-saving
          - exp_labels: { severity: page, server: a }
            exp_annotations:
              summary: Redis has no append-only file, or has failed to write to its disk.
              runbook: docs/runbook.md#storenotsaving
      - { eval_time: 8m50s, alertname: StoreNotSaving }
      - { eval_time: 11m50s, alertname: StoreNotSaving, exp_alerts: *not-saving }
