// Every change to a run is one Lua script, so that a crash of any party leaves it whole or undone.
// Each piece is in exactly one of three places: `todo`, an `open` job, or the `ledger`.
// docs/internals.md describes the keys.

import { BLOCKS } from "../ledger/folding.ts";

export const INDEX_KEY = "nqueens:runs";

const PARTS = ["run", "todo", "open", "ledger", "receipts", "recent", "workers"];

export const KEY_COUNT = 1 + PARTS.length;

export const keysOf = (name: number | string) => [
  INDEX_KEY,
  ...PARTS.map((part) => `nqueens:${name}:${part}`),
];

/** How many of the latest results are kept singly, to be compared with a repeat. */
export const RECEIPTS = 10_000;

const PRELUDE = `
local index, ${PARTS.join(", ")} = unpack(KEYS)
local call = redis.call
local function field(name) return call('HGET', run, name) end
local function now()
  local time = call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end
local function rangeOf(from, to) return string.format('%.0f-%.0f', from, to) end
local function parse(entry)
  local from, to, rest = string.match(entry, '^(%d+)-(%d+)-?(%d*)$')
  return tonumber(from), tonumber(to), rest
end
local function setState(state)
  if field('state') == 'running' then call('HINCRBY', run, 'elapsed', math.max(0, now() - field('since'))) end
  call('HSET', run, 'state', state, 'since', now())
end
-- Only a ledger without gaps completes a run. If a key was lost, its pieces are simply counted again.
local function settle()
  if field('state') ~= 'running' or call('EXISTS', todo, open) > 0 then return end
  local reached, pieces = 0, tonumber(field('pieces'))
  for _, entry in ipairs(call('ZRANGE', ledger, 0, -1)) do
    local from, to = parse(entry)
    if from > reached then call('RPUSH', todo, rangeOf(reached, from)) end
    reached = to
  end
  if reached < pieces then call('RPUSH', todo, rangeOf(reached, pieces)) end
  if call('EXISTS', todo) == 0 then setState('complete') end
end
`;

/** The arguments are the run's name, then the names and values of the run's fields. Gives 1 if the run is new. */
const create = `
if call('EXISTS', run) == 1 then
  call('SADD', index, ARGV[1])
  return 0
end
call('DEL', unpack(KEYS, 2))
call('SADD', index, ARGV[1])
call('HSET', run, 'state', 'running', 'since', now(), 'elapsed', 0, 'jobs', 0, 'compared', 0, unpack(ARGV, 2))
settle()
return 1`;

const resume = `
local token, state, newToken = unpack(ARGV)
if field('token') ~= token or field('state') ~= state then return 0 end
call('HSET', run, 'token', newToken)
call('HDEL', run, 'dispute')
setState('running')
settle()
return 1`;

const cancel = `
if field('token') == ARGV[1] and field('state') == 'running' then setState('cancelled') end`;

/**
 * Gives whether there was a run, and its token. The list of a complete run's workers stays until the last of
 * them has signed off, and its time to live tells them that their work was not lost.
 */
const remove = `
local token = redis.pcall('HGET', run, 'token')
local listed = call('SREM', index, ARGV[1])
local last = #KEYS
if redis.pcall('HGET', run, 'state') == 'complete' then last = last - call('EXPIRE', workers, 3600) end
return {listed + call('DEL', unpack(KEYS, 2, last)), type(token) == 'string' and token or ''}`;

const erased = `
return (call('EXISTS', run) == 0 or call('SISMEMBER', index, ARGV[1]) == 0) and call('TTL', workers) < 0`;

/**
 * Cuts jobs from the front of `todo`, unless another feeder got there first. The arguments are the token, the
 * first piece, and each job's end. Gives the jobs' ids, of which one that is counted twice has two.
 */
const cut = `
local ids = {}
if field('token') ~= ARGV[1] or field('state') ~= 'running' then return ids end
local from, limit = parse(call('LINDEX', todo, 0) or '')
if from ~= tonumber(ARGV[2]) or limit < tonumber(ARGV[#ARGV]) then return ids end
local recheck, time = tonumber(field('recheck')), now()
for at = 3, #ARGV do
  local jobs = call('HINCRBY', run, 'jobs', 1)
  for copy = 1, 1 + math.ceil(jobs * recheck) - math.ceil((jobs - 1) * recheck) do
    ids[#ids + 1] = rangeOf(from, ARGV[at]) .. '-' .. copy
    call('ZADD', open, time, ids[#ids])
  end
  from = tonumber(ARGV[at])
end
if from < limit then call('LSET', todo, 0, rangeOf(from, limit)) else call('LPOP', todo) end
return ids`;

/** Gives the open jobs that nobody has offered to the queue lately, and marks them as offered. */
const overdue = `
local token, milliseconds = unpack(ARGV)
if field('token') ~= token then return {} end
settle()
if field('state') ~= 'running' then return {} end
local time = now()
local ids = call('ZRANGEBYSCORE', open, '-inf', time - milliseconds, 'LIMIT', 0, 1000)
for _, id in ipairs(ids) do call('ZADD', open, time, id) end
return ids`;

const LEDGER = `
-- In decimal digits: size 29 has more thirds than either a Lua number or a Redis integer holds.
local function add(a, b)
  local sum, carry = '', 0
  for place = 1, math.max(#a, #b) do
    carry = carry + (tonumber(a:sub(-place, -place)) or 0) + (tonumber(b:sub(-place, -place)) or 0)
    sum, carry = (carry % 10) .. sum, math.floor(carry / 10)
  end
  return carry > 0 and carry .. sum or sum
end
local function entryUpTo(piece) return call('ZREVRANGEBYSCORE', ledger, piece, '-inf', 'LIMIT', 0, 1)[1] end
-- Within one block only, so that each sum of an exported run is small enough to audit.
local function fold(from, to, thirds)
  local width = math.ceil(field('pieces') / ${BLOCKS})
  for _, neighbour in pairs({before = entryUpTo(from), after = entryUpTo(to)}) do
    local first, limit, sum = parse(neighbour)
    if (limit == from or first == to) and math.floor(first / width) == math.floor(from / width) then
      call('ZREM', ledger, neighbour)
      from, to, thirds = math.min(first, from), math.max(limit, to), add(sum, thirds)
    end
  end
  call('ZADD', ledger, from, rangeOf(from, to) .. '-' .. thirds)
end
-- Takes a range back to todo, with the whole of any sum that it was folded into.
local function withdraw(from, to)
  local range, entry = rangeOf(from, to), entryUpTo(from)
  call('HDEL', receipts, range)
  if call('ZREM', open, range .. '-1', range .. '-2') > 0 then return call('LPUSH', todo, range) end
  local first, limit = parse(entry or '0-0')
  if limit <= from then return end
  call('ZREM', ledger, entry)
  call('LPUSH', todo, rangeOf(first, limit))
end
`;

/** Only the delivery that closes an open job adds to the ledger. Any other is only compared. */
const record = `${LEDGER}
local token, id, thirds, worker, keepReceipt = unpack(ARGV)
if field('token') ~= token or field('state') == 'disputed' then return end
local from, to = parse(id)
local range = rangeOf(from, to)
local receipt = call('HGET', receipts, range)
if receipt then
  if string.match(receipt, '^%d+') ~= thirds then
    withdraw(from, to)
    call('HSET', run, 'dispute', cjson.encode({range, receipt, thirds .. ' ' .. worker}))
    return setState('disputed')
  end
  call('HINCRBY', run, 'compared', 1)
end
if call('ZREM', open, id) == 0 then return end
call('HSETNX', receipts, range, thirds .. ' ' .. worker)
if call('ZSCORE', open, range .. '-1') or call('ZSCORE', open, range .. '-2') then return end
fold(from, to, thirds)
if keepReceipt == '0' and call('LPUSH', recent, range) > ${RECEIPTS} then
  call('HDEL', receipts, call('RPOP', recent))
end
settle()`;

const announce = `
local token, id, milliseconds, report = unpack(ARGV)
if field('token') ~= token then return end
call('HSET', workers, id, string.format('%.0f %s', now() + milliseconds, report))`;

/** A consistent view of the run. The ledger comes only when it is asked for or complete. */
const snapshot = `
local time, live = now(), {}
local announced = call('HGETALL', workers)
for at = 1, #announced, 2 do
  local expiry, report = string.match(announced[at + 1], '^(%d+) (.*)$')
  if expiry and tonumber(expiry) > time then live[#live + 1] = report else call('HDEL', workers, announced[at]) end
end
local sums = (ARGV[1] == '1' or field('state') == 'complete') and call('ZRANGE', ledger, 0, -1) or {}
return {call('HGETALL', run), time, call('LRANGE', todo, 0, -1), call('ZRANGE', open, 0, -1), sums, live}`;

const BODIES = { create, resume, cancel, remove, erased, cut, overdue, record, announce, snapshot };

export type ScriptName = keyof typeof BODIES;

export const sourceOf = (name: ScriptName) => PRELUDE + BODIES[name];
