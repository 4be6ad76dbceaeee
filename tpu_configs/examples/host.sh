#!/usr/bin/env bash
# One host's part of the job. Any action may be repeated, as gcloud does when a connection drops.
set -euo pipefail
cd "$(dirname "$0")"
job=$PWD

install() {
    if ! command -v uv >/dev/null; then
        python3 -m pip install --quiet --upgrade --target tools uv
        PATH=$job/tools/bin:$PATH
    fi
    # uv fetches the Python that the package asks for, if the machine lacks it.
    (cd package && uv venv --quiet --allow-existing "$job/venv")
    cd work
    uv pip install --quiet --python "$job/venv" "$job/package"
}

run() {
    # shellcheck source=/dev/null
    [ ! -f ~/imitgen-job.env ] || source ~/imitgen-job.env
    export PATH=$job/venv/bin:$PATH PYTHONUNBUFFERED=1 IMITGEN_CLUSTER=$job/cluster.yaml
    cd work
    exec -- imitgen learn --cluster=../cluster.yaml gs://BUCKET/train --question 'Which breed?' --out gs://BUCKET/run
}

# The job outlives the connection. It holds the lock for as long as it runs.
start() {
    exec 9>lock
    if flock --nonblock 9 && [ ! -e log ]; then
        exec 8>log
        setsid --fork bash host.sh record </dev/null >&8 2>&8
    fi
}

record() {
    local status=0
    run 9>&- &
    echo $! >pid
    wait $! || status=$?
    echo "$status" >status
}

# The job's status, and its output since the last report that arrived. $1 says whether the one before this did.
report() {
    local status=running seen size
    if flock --nonblock lock true; then
        status=$(cat status 2>/dev/null || echo lost)
    fi
    [ "$1" = no ] || [ ! -f offered ] || mv offered seen
    seen=$(cat seen 2>/dev/null || echo 0) size=$(wc -c <log)
    head -c "$size" log | tail -c "+$((seen + 1))" | tail -c 1000000 | tr '\r' '\n' | awk '{ print "output: " $0 }'
    echo "$size" >offered
    echo "status: $status"
}

stop() {
    if ! flock --nonblock lock true; then
        kill "$(cat pid)"
        flock --wait 60 lock true
    fi
}

"$@"
