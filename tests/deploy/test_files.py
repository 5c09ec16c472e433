"""What can be checked of the deployment without running it."""

import re
import subprocess

import pytest
import yaml

from tests.deploy.stack import ROOT, SERVICES, compose_config, program

PROMETHEUS = ROOT / "deploy/prometheus"
DOCKERFILE = ROOT / "deploy/Dockerfile"


@pytest.fixture(scope="module")
def config(tmp_path_factory):
    return compose_config(tmp_path_factory.mktemp("compose"))


@pytest.fixture(scope="module")
def services(config):
    return config["services"]


def test_hadolint_has_nothing_to_say():
    subprocess.run([program("hadolint"), "--failure-threshold", "style", DOCKERFILE], check=True)


def test_the_image_does_not_run_as_root():
    last_stage = DOCKERFILE.read_text().rpartition("\nFROM ")[2]
    assert int(re.findall(r"(?m)^USER (\d+)$", last_stage)[-1]) > 0


def test_the_images_data_folder_is_a_volume_that_belongs_to_its_user():
    last_stage = DOCKERFILE.read_text().rpartition("\nFROM ")[2]
    (folder,) = re.findall(r"HEDGERUN_DATA_DIR=(\S+)", last_stage)
    ((uid, user),) = re.findall(r"useradd --uid (\d+) .*?(\w+) \\", last_stage)
    assert re.search(rf"(?s)-o {user} {folder}\n.*VOLUME {folder}\nUSER {uid}\n", last_stage)


def test_only_the_gateway_is_published_beyond_localhost(services):
    published = {
        name
        for name, service in services.items()
        for port in service.get("ports", ())
        if port.get("host_ip") != "127.0.0.1"
    }
    assert published == {"gateway"}


def test_only_the_services_can_reach_the_stores(config, services):
    for store in ("redis", "postgres"):
        assert list(services[store]["networks"]) == ["store"]
    assert config["networks"]["store"]["internal"]
    inside = {name for name, service in services.items() if "store" in service["networks"]}
    assert inside == {"redis", "postgres", *SERVICES}


def test_every_service_can_be_given_another_database(tmp_path):
    url = "postgresql://ada:secret@db.example.org/games?sslmode=require"
    services = compose_config(tmp_path, HEDGERUN_DATABASE_URL=url)["services"]
    assert {services[name]["environment"]["HEDGERUN_DATABASE_URL"] for name in SERVICES} == {url}


@pytest.mark.parametrize("name", SERVICES)
def test_a_service_waits_for_the_database_but_starts_without_it(services, name):
    dependency = services[name]["depends_on"]["postgres"]
    assert (dependency["condition"], dependency["required"]) == ("service_healthy", False)


def test_grafana_has_no_account_and_lets_visitors_only_look(services):
    settings = services["grafana"]["environment"]
    assert settings["GF_SECURITY_DISABLE_INITIAL_ADMIN_CREATION"] == "true"
    assert settings["GF_AUTH_ANONYMOUS_ORG_ROLE"] == "Viewer"


def test_grafana_is_pointed_at_files_that_are_mounted(services):
    grafana = services["grafana"]
    mounts = {volume["target"]: volume["source"] for volume in grafana["volumes"]}
    providers = (ROOT / "deploy/grafana/provisioning/dashboards/hedgerun.yml").read_text()
    (provider,) = yaml.safe_load(providers)["providers"]
    home = grafana["environment"]["GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH"]
    folder, _, name = home.rpartition("/")

    assert provider["options"]["path"] == folder
    assert (ROOT / mounts[folder] / name).is_file()


def test_every_image_is_pinned_and_every_container_is_checked(services):
    images = [service["image"] for service in services.values() if "image" in service]
    images += re.findall(r"(?m)^FROM (\S+)", DOCKERFILE.read_text())
    exact = r":v?\d+\.\d+\.\d+|^postgres:\d+\.\d+"  # whose versions have two parts
    assert [image for image in images if not re.search(exact, image)] == []
    assert all(service["healthcheck"]["test"] for service in services.values())


@pytest.mark.parametrize("name", SERVICES)
def test_nothing_stops_a_service_from_being_scaled(services, name):
    assert not {"container_name", "ports", "volumes"} & set(services[name])


@pytest.mark.parametrize("arguments", ["check config prometheus.yml", "test rules alerts.test.yml"])
@pytest.mark.long
def test_promtool_passes(arguments):
    subprocess.run([program("promtool"), *arguments.split()], cwd=PROMETHEUS, check=True)


def test_every_alert_has_a_unit_test_each_way_and_a_runbook_entry():
    (group,) = yaml.safe_load((PROMETHEUS / "alerts.yml").read_text())["groups"]
    links = {rule["alert"]: rule["annotations"]["runbook"] for rule in group["rules"]}
    cases = yaml.safe_load((PROMETHEUS / "alerts.test.yml").read_text())["tests"]
    tested = {
        (check["alertname"], "exp_alerts" in check)
        for case in cases
        for check in case["alert_rule_test"]
    }
    entries = re.findall(r"(?m)^## (\w+)$", (ROOT / "docs/runbook.md").read_text())

    assert tested == {(alert, fires) for alert in links for fires in (True, False)}
    assert links == {entry: f"docs/runbook.md#{entry.lower()}" for entry in entries}
