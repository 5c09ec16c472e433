-- A guest, and the milliseconds until they are forgotten.
return {redis.call('GET', KEYS[1]) or '', redis.call('PTTL', KEYS[1])}
