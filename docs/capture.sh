#!/usr/bin/env bash
# Makes the pictures in docs/images again, as clips of the sample recordings.
set -euo pipefail
cd "$(dirname "$0")/.."
cargo build --release

clip() {
  local picture=$1 language=$2 sample=$3
  shift 3
  target/release/oraksil --config config.toml --lang "$language" \
    replay "tests/samples/v1/$sample.rec" --export "docs/images/$picture.gif" "$@"
}

clip invasion en invasion-rules-2-fan
clip shooter en shooter-rules-2-level-3
clip shooter-ko ko shooter-rules-2-level-3
clip duel en duel-rules-2-level-2
clip mukjjippa en mukjjippa-level-3
clip blackjack en blackjack-level-2
