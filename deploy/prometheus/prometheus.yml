global:
  scrape_interval: 5s
  evaluation_interval: 5s

rule_files: [alerts.yml]

# Docker's DNS answers a service's name with the address of each of its replicas.
scrape_configs:
  - job_name: game
    dns_sd_configs:
      - { names: [game], type: A, port: 8080, refresh_interval: 5s }
  - job_name: matchmaker
    dns_sd_configs:
      - { names: [matchmaker], type: A, port: 8080, refresh_interval: 5s }
  - job_name: bots
    dns_sd_configs:
      - { names: [bots], type: A, port: 8080, refresh_interval: 5s }
  - job_name: archive
    dns_sd_configs:
      - { names: [archive], type: A, port: 8080, refresh_interval: 5s }
  - job_name: gateway
    dns_sd_configs:
      - { names: [gateway], type: A, port: 9180, refresh_interval: 5s }
