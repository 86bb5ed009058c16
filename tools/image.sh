#!/usr/bin/env bash
# Builds the Dockerfile, starts the image and gets a ruling from it. Needs root, buildah and curl, but no container engine.
#
#   tools/image.sh registry      on the images that the Dockerfile names
#   tools/image.sh debootstrap   on stand-ins for them, where no registry can be reached
set -euo pipefail
cd "$(dirname "$0")/.."

base=${1:-registry}
port=${IMAGE_PORT:-8765}
url=http://127.0.0.1:$port

# A store of its own, so that a stand-in is never taken for the image whose name it bears.
store=$(mktemp --directory)
buildah=(buildah --root "$store/images" --runroot "$store/run" --storage-driver vfs)
export BUILDAH_ISOLATION=chroot BUILDAH_FORMAT=docker # the OCI format has no health check

clean_up() {
    # Given a signal, buildah would kill the service outright and leave its workers behind.
    if [[ $(jobs -pr) ]]; then "${run[@]}" sh -c 'kill "$(cat /tmp/pid)"' && wait; fi
    rm -rf --one-file-system "$store"
}
trap clean_up EXIT

# Debian 12 with its own Python 3.11. As in the real images, only the one that builds has a compiler.
make_stand_ins() {
    local builder runner container certificates=/etc/ssl/certs/ca-certificates.crt
    { read -r builder; read -r runner; } < <(awk '$1 == "FROM" { print $2 }' Dockerfile)
    debootstrap --variant=minbase --include=python3,python-is-python3 bookworm "$store/debian" >/dev/null
    container=$("${buildah[@]}" from scratch)
    "${buildah[@]}" add --quiet "$container" "$store/debian" /
    "${buildah[@]}" commit --quiet "$container" "$runner"
    "${buildah[@]}" run --env DEBIAN_FRONTEND=noninteractive "$container" -- \
        sh -c 'apt-get update -qq && apt-get install -y -qq --no-install-recommends gcc python3-dev python3-venv' >/dev/null
    # pip must trust what this machine trusts, to reach a package index through a proxy.
    "${buildah[@]}" copy --quiet "$container" $certificates $certificates
    "${buildah[@]}" config --env PIP_CERT=$certificates "$container"
    "${buildah[@]}" commit --quiet --rm "$container" "$builder"
}

case $base in
    registry) pull=--pull ;;
    debootstrap) pull=--pull-never; make_stand_ins ;;
    *) echo "The base is registry or debootstrap, not $base." >&2; exit 2 ;;
esac
"${buildah[@]}" build $pull --tag holdem-referee .

# `buildah run` takes the user and the environment from the image, but not the commands.
declared() { "${buildah[@]}" inspect --type image --format "{{with .Docker.Config}}$1{{end}}" holdem-referee; }
mapfile -t serve < <(declared '{{range .Entrypoint}}{{println .}}{{end}}{{range .Cmd}}{{println .}}{{end}}' | grep .)
mapfile -t health < <(declared '{{range slice .Healthcheck.Test 1}}{{println .}}{{end}}' | grep .)

if curl --silent --output /dev/null "$url"; then
    echo "Something already answers at $url. Set IMAGE_PORT to a free port." >&2
    exit 2
fi
container=$("${buildah[@]}" from --pull-never holdem-referee)
run=("${buildah[@]}" run --env "HOLDEM_BIND=127.0.0.1:$port" "$container" --)
"${run[@]}" sh -c 'echo $$ >/tmp/pid && exec "$@"' sh "${serve[@]}" &
curl --fail --silent --retry 60 --retry-delay 1 --retry-connrefused --output /dev/null "$url/healthz"
"${run[@]}" "${health[@]}"
curl --fail --silent --show-error "$url/v1/adjudications" --data '{
  "game": {"small_blind": 1, "big_blind": 2},
  "button": "Ann",
  "players": [{"name": "Ann", "stack": 200}, {"name": "Bob", "stack": 200}],
  "actions": [{"player": "Ann", "action": "raise", "amount": 3}]
}' | grep '"rule": *"raise.minimum"'
echo "The image passed its health check and ruled on a short raise, as user $("${run[@]}" id -u)."
