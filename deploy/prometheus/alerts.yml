# Alerts for faults that players would notice. A `page` needs someone now; a `ticket` can wait for
# the morning.
groups:
  - name: hedgerun
    rules:
      # A stopped replica leaves DNS, and then has no `up` at all: hence `absent`.
      - alert: GatewayDown
        expr: absent(up{job="gateway"} == 1)
        for: 30s
        labels: { severity: page }
        annotations:
          summary: Nobody can reach the server.
          runbook: docs/runbook.md#gatewaydown

      - alert: GameServiceDown
        expr: absent(up{job="game"} == 1)
        for: 30s
        labels: { severity: page }
        annotations:
          summary: No game can be played.
          runbook: docs/runbook.md#gameservicedown

      - alert: MatchmakerDown
        expr: absent(up{job="matchmaker"} == 1)
        for: 30s
        labels: { severity: page }
        annotations:
          summary: Quick matches and rooms cannot start.
          runbook: docs/runbook.md#matchmakerdown

      - alert: BotPoolDown
        expr: absent(up{job="bots"} == 1)
        for: 30s
        labels: { severity: page }
        annotations:
          summary: Computers take over 4 s a turn, and place no walls.
          runbook: docs/runbook.md#botpooldown

      - alert: StoreFailing
        expr: sum(rate(hedgerun_store_errors_total[30s])) > 0
        for: 1m
        labels: { severity: page }
        annotations:
          summary: Moves are refused, because Redis fails or does not answer.
          runbook: docs/runbook.md#storefailing

      - alert: StoreMemoryLow
        expr: >-
          max by (server) (hedgerun_store_memory_used_bytes / hedgerun_store_memory_limit_bytes)
          > 0.8
        for: 2m
        labels: { severity: page }
        annotations:
          summary: Redis has used over 80% of its memory. When it is full, all games stop.
          runbook: docs/runbook.md#storememorylow

      # A rewrite needs room for a second copy of the data, which the file's size bounds.
      - alert: StoreDiskLow
        expr: >-
          max(hedgerun_store_disk_free_bytes) < 0.1 * max(hedgerun_store_disk_size_bytes)
          or max(hedgerun_store_disk_free_bytes) < max(hedgerun_store_file_bytes)
        for: 2m
        labels: { severity: page }
        annotations:
          summary: Redis's disk is nearly full. When it is full, all games stop.
          runbook: docs/runbook.md#storedisklow

      - alert: StoreNotSaving
        expr: min by (server) (hedgerun_store_append_only * hedgerun_store_saving) == 0
        for: 2m
        labels: { severity: page }
        annotations:
          summary: Redis has no append-only file, or has failed to write to its disk.
          runbook: docs/runbook.md#storenotsaving

      - alert: ArchiveServiceDown
        expr: absent(up{job="archive"} == 1)
        for: 2m
        labels: { severity: page }
        annotations:
          summary: Results are not being recorded, so ratings and histories stand still.
          runbook: docs/runbook.md#archiveservicedown

      - alert: ArchiveIsBehind
        expr: max(hedgerun_archive_backlog_seconds) > 300
        for: 1m
        labels: { severity: page }
        annotations:
          summary: A result has waited five minutes to be recorded, and is only in Redis.
          runbook: docs/runbook.md#archiveisbehind

      - alert: DatabaseFailing
        expr: sum(rate(hedgerun_archive_errors_total[1m])) > 0
        for: 2m
        labels: { severity: page }
        annotations:
          summary: Nobody can sign up and no result is recorded, because the database fails.
          runbook: docs/runbook.md#databasefailing

      - alert: ServerIsFull
        expr: max(max_over_time(hedgerun_full[1m])) > 0
        for: 2m
        labels: { severity: page }
        annotations:
          summary: New games are turned away, because a game node cannot keep up.
          runbook: docs/runbook.md#serverisfull

      - alert: MovesAreSlow
        expr: histogram_quantile(0.99, sum by (le) (rate(hedgerun_move_seconds_bucket[2m]))) > 0.25
        for: 5m
        labels: { severity: page }
        annotations:
          summary: One move in a hundred takes over 250 ms in the server.
          runbook: docs/runbook.md#movesareslow

      - alert: TimersAreLate
        expr: >-
          histogram_quantile(0.99, sum by (le) (rate(hedgerun_timer_lateness_seconds_bucket[2m]))) > 1
        for: 5m
        labels: { severity: page }
        annotations:
          summary: Turns go on for over a second after their clocks reach zero.
          runbook: docs/runbook.md#timersarelate

      - alert: QueueIsStuck
        expr: >-
          max(hedgerun_queue_tickets) > 0
          and sum(rate(hedgerun_quick_match_seats_total[1m])) == 0
        for: 1m
        labels: { severity: page }
        annotations:
          summary: Players wait for a quick match, and nobody is seated.
          runbook: docs/runbook.md#queueisstuck

      - alert: ComputersNotAnswering
        expr: >-
          sum(rate(hedgerun_fallback_moves_total[1m]))
          / sum(rate(hedgerun_moves_total{by="bot"}[1m])) > 0.05
        for: 2m
        labels: { severity: page }
        annotations:
          summary: Over 5% of computers' turns get no answer from the pool.
          runbook: docs/runbook.md#computersnotanswering

      - alert: ComputersHurried
        expr: >-
          sum(rate(hedgerun_bot_hurried_turns_total[2m]))
          / sum(rate(hedgerun_bot_thinking_seconds_count[2m])) > 0.25
        for: 10m
        labels: { severity: ticket }
        annotations:
          summary: Computers play below their level, because the pool is behind.
          runbook: docs/runbook.md#computershurried

      - alert: EngineNotCompiled
        expr: min(hedgerun_bot_engine_compiled) == 0
        for: 5m
        labels: { severity: ticket }
        annotations:
          summary: Computers play below their level, on an uncompiled engine.
          runbook: docs/runbook.md#enginenotcompiled

      - alert: ServerFaults
        expr: sum(increase(hedgerun_refusals_total{code="internal"}[10m])) > 0
        labels: { severity: ticket }
        annotations:
          summary: A request has met a fault in the server.
          runbook: docs/runbook.md#serverfaults

      - alert: WorkSetAside
        expr: sum by (stream) (increase(hedgerun_stream_set_aside_total[10m])) > 0
        labels: { severity: ticket }
        annotations:
          summary: An entry of the {{ $labels.stream }} stream kept failing.
          runbook: docs/runbook.md#worksetaside
