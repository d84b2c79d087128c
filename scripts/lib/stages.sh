# shellcheck shell=bash
# Runs the stages of scripts/test. The stage called NAME is the function stage_NAME.

STAGE_LOGS=target/test-logs

as_minutes() { printf '%d min %d s' $(($1 / 60)) $(($1 % 60)); }

run_stage() {
  local started=$SECONDS
  say "Stage: $1"
  "stage_$1"
  say "Stage $1 passed in $(as_minutes $((SECONDS - started)))"
}

# Runs stages side by side, since each leaves a core idle for much of its time. The first prints as
# it goes, and the others follow in order. The first in that order to fail stops the rest.
run_together() {
  local first=$1 stage job status=0 started=()
  shift
  mkdir -p "$STAGE_LOGS"
  trap stop_stages EXIT
  # Each job gets a process group, so that it can be stopped with all that it has started.
  set -m
  for stage in "$@"; do
    run_stage "$stage" >"$STAGE_LOGS/$stage.log" 2>&1 </dev/null &
    started+=($!)
  done
  set +m

  run_stage "$first"
  job=0
  for stage in "$@"; do
    say "Waiting for $stage, which writes to $STAGE_LOGS/$stage.log"
    wait "${started[job]}" || status=$?
    cat "$STAGE_LOGS/$stage.log"
    [ "$status" = 0 ] || die "Stage $stage failed."
    job=$((job + 1))
  done
}

stop_stages() {
  local job
  for job in $(jobs -pr); do kill -- "-$job" 2>/dev/null || true; done
}
