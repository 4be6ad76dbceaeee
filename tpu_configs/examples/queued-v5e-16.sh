#!/usr/bin/env bash
# Rents a TPU slice, runs the job on it, rents another after each preemption, and deletes each one when done with it.
set -uo pipefail
cd "$(dirname "$0")" || exit 1

name=imitgen
hosts=4
restarts=20
place=(--zone=us-west4-a --quiet)
request=(--accelerator-type=v5litepod-16 --runtime-version=v2-alpha-tpuv5-lite --spot)
workers=(--worker=all)

pause=30  # Seconds between looks. The limits below count looks.
settling=4  # A host may fail before Google shows its slice as preempted.
most_unreachable=20
most_offline=2880
deletions=40  # Google may refuse while it is still provisioning.

scratch=$(mktemp -d) || exit 1
slice='' state='' child='' running=no

say() { echo "imitgen: $*" >&2; }
fail() { say "$*"; exit 1; }
queue() { gcloud compute tpus queued-resources "$1" "$slice" "${place[@]}" "${@:2}"; }
# bash hears no signal while a command runs in the foreground.
interruptibly() { "$@" & child=$!; wait "$child"; local status=$?; child=''; return "$status"; }

on_hosts() {
    interruptibly gcloud compute tpus tpu-vm ssh "$slice" "${place[@]}" "${workers[@]}" \
        --ssh-flag=-oServerAliveInterval=15 --ssh-flag=-oConnectTimeout=30 --command="$1" "${@:2}"
}

# Sets state: Google's, or GONE if somebody deleted the slice, or UNKNOWN if Google cannot be asked.
look() {
    local found
    if found=$(queue describe --format='value(state.state,state.stateInitiator)' 2>"$scratch/error"); then
        case $found in
            SUSPEND*USER | DELETING*) state=GONE ;;
            *) state=${found%%[[:space:]]*} ;;
        esac
    elif grep -q NOT_FOUND "$scratch/error"; then
        state=GONE
    else
        state=UNKNOWN
    fi
}

# Waits while the slice is queued or Google is out of reach. Fails after a preemption.
is_active() {
    local offline=0 shown=$state
    while look; do
        [ "$state" = "$shown" ] || say "$slice is $state."
        shown=$state
        case $state in
            ACTIVE) return 0 ;;
            SUSPENDING | SUSPENDED) return 1 ;;
            GONE) fail "Somebody else deleted the slice, so the job ends." ;;
            FAILED) fail "The request failed. $(queue describe --format='value(state.failedData.error.message)')" ;;
            UNKNOWN) ((++offline < most_offline)) || fail "Google cannot be asked. $(cat "$scratch/error")" ;;
        esac
        interruptibly sleep "$pause"
    done
}

# Tries a step three times. Fails after a preemption.
step() {
    for _ in 1 2 3; do
        "${@:2}" && return 0
        interruptibly sleep "$pause"
        is_active || return 1
    done
    fail "Could not $1."
}

upload() {
    interruptibly gcloud compute tpus tpu-vm scp imitgen-job.tar.gz "$slice:" "${place[@]}" "${workers[@]}"
}

# Shows the hosts' new output, without the lines that an earlier host also wrote, and sets statuses.
hear_hosts() {
    rm -f "$scratch"/*.log
    on_hosts "bash imitgen-job/host.sh report $1" --output-directory="$scratch" 2>"$scratch/error" || return 1
    statuses=$(LC_ALL=C sed -n 's/^status: //p' "$scratch"/*.log | sort -n)
    [ "$(grep -c . <<<"$statuses")" = "$hosts" ] || return 1
    LC_ALL=C awk 'sub(/^output: /, "") && (!($0 in by) || by[$0] == FILENAME) { by[$0] = FILENAME; print }' "$scratch"/*.log
}

# Exits with the job's status. Returns if the job must start again on another slice.
follow() {
    local heard=no unreachable=0 failing=0 statuses status
    while interruptibly sleep "$pause"; do
        if hear_hosts "$heard"; then
            heard=yes unreachable=0
            grep -qvx 0 <<<"$statuses" || { running=no; exit 0; }
            grep -qx -e 143 -e lost <<<"$statuses" && return
            status=$(grep -m 1 -vx -e 0 -e running <<<"$statuses") || continue
            if [ "$status" != 2 ] || grep -qx running <<<"$statuses"; then
                is_active || return
                ((++failing > settling)) || continue
            fi
            say "The job failed with status $status."
            exit "$status"
        fi
        heard=no
        is_active || return
        ((++unreachable < most_unreachable)) || return
    done
}

delete() {
    [ -n "$slice" ] || return 0
    if [ "$running" = yes ] && look && [ "$state" = ACTIVE ]; then
        running=no
        say "Giving the job a minute to save."
        on_hosts "bash imitgen-job/host.sh stop" >/dev/null 2>&1
    fi
    running=no
    say "Deleting $slice."
    for ((left = deletions; left > 0; left--)); do
        if queue delete --force >"$scratch/error" 2>&1 || grep -q NOT_FOUND "$scratch/error"; then
            slice=''
            return 0
        fi
        ((left == 1)) || sleep "$pause"
    done
    say "$(cat "$scratch/error")"
    say "The slice may still cost money. Run: gcloud compute tpus queued-resources delete $slice ${place[*]} --force"
    slice=''
    return 1
}

finish() {
    local status=$?
    trap : INT TERM HUP PIPE  # From here a signal only cuts the job's minute short.
    [ -z "$child" ] || kill "$child" 2>/dev/null
    delete || [ "$status" != 0 ] || status=1
    rm -rf "$scratch"
    exit "$status"
}
trap finish EXIT
trap 'exit 130' INT
trap 'exit 143' TERM HUP PIPE

for ((restart = 0; restart <= restarts; restart++)); do
    # Nobody else's slice has this name, so it is safe to delete whatever comes of the request.
    slice=$name-$(od -An -N5 -tx1 /dev/urandom | tr -d ' \n') state=''
    if ! queue create --node-id="$slice" "${request[@]}"; then
        look
        [ "$state" != GONE ] || slice=''
        [ "$state" != UNKNOWN ] || deletions=1
        fail "Google did not take the request."
    fi
    is_active &&
        step "upload the job" upload &&
        step "install the job" on_hosts 'mkdir -p imitgen-job && tar -xzf imitgen-job.tar.gz -C imitgen-job && bash imitgen-job/host.sh install' &&
        running=yes &&
        step "start the job" on_hosts "bash imitgen-job/host.sh start" &&
        follow
    say "The slice was preempted or lost."
    delete || exit 1
done
say "Giving up after $restarts restarts. The same command resumes the job."
exit 143
