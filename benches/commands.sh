#!/usr/bin/env bash
# Times every command on a small and a large input, and prints a table. Needs hyperfine.
set -euo pipefail
cd "$(dirname "$0")/.."
cargo build --release --quiet
PATH=$PWD/target/release:$PATH
seed=${SEED:-11}
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
cd "$folder"

for level in starter junior expert master wizard; do
    iqfit generate --level $level --seed "$seed" --count 2000 --plain
done >challenges
head -1000 challenges >some
blox generate --preset hard --seed "$seed" --count 10000 >rooms
blox generate --difficulty 60 --seed "$seed" --count 100 >puzzles
blox generate --preset hard --seed "$seed" >room
blox solve --file rooms --plain >solutions

row() {
    local times=()
    for jobs in 1 2; do
        hyperfine --shell none --warmup 1 --min-runs 3 --max-runs 200 --output pipe --style none \
            --export-csv times.csv "$* --jobs $jobs" 2>/dev/null
        times+=("$(awk -F, 'NR == 2 { printf "%.1f ms", 1000 * $(NF - 4) }' times.csv)")
    done
    echo "| \`$*\` | ${times[0]} | ${times[1]} |"
}

echo '| Command | One thread | Two threads |'
echo '|---|--:|--:|'
row iqfit --version
for command in solve count rate hint check show; do
    row iqfit $command n33SS30N
    row iqfit $command --plain --file challenges
done
row iqfit viable empty 4 2
row iqfit count empty
row iqfit solve --all --plain empty
row iqfit generate --level wizard --seed "$seed"
row iqfit generate --level wizard --seed "$seed" --count 1000 --plain
row iqfit generate --level wizard --max-tries 12 --seed "$seed" --count 100 --plain
row iqfit explain n33SS30N
row iqfit book
row iqfit show --svg n33SS30N
row iqfit print n33SS30N --output -
row iqfit print --file some --output -
for command in solve 'solve --optimal pushes' show; do
    row blox "$command" --file room
    row blox "$command" --plain --file rooms
done
row blox solve --optimal moves --file room
row blox solve --optimal moves --plain --file puzzles
row blox verify --plain --file rooms --solutions solutions
row blox rate --file room
row blox rate --plain --file puzzles
row blox generate --preset hard --seed "$seed"
row blox generate --preset hard --seed "$seed" --count 10000
row blox generate --difficulty 60 --seed "$seed"
row blox generate --difficulty 60 --seed "$seed" --count 20
