;; The inner loops of LZW (GIF89a, appendix F). A string table is a tree that is indexed directly, with no hashing.
;; Codes are kept doubled, as they are added to addresses. lzw.ts says where tables, pixels and codes lie.
;;
;; From the start of a table:
;;   0x000000  children  at 8192 * index + code: the code of that string with the index added, or 0
;;   0x200000  runs      at 8192 * index + 2 * length: the code of a run of that index and length
;;   0x400000  longest   at 4 * index: the length of its longest run
;;   0x400400  size      the first code that has no entry
;;   0x402000  lengths   at code: how many pixels it stands for
;;   0x404000  slots     at 2 * code: where it stands among the children, so that a clear need not wipe them all
;;   0x408000  forks     the branches that a search has yet to try
(module
  (import "host" "memory" (memory 1))

  ;; Starts a table afresh, and writes codes at $to until it is full or the pixels end. A pixel may also be the index
  ;; that lies $others bytes further on. Gives the place reached among the pixels, and among the codes.
  (func (export "learn")
    (param $table i32) (param $at i32) (param $end i32) (param $others i32) (param $to i32) (param $codeSize i32)
    (result i32 i32)
    (local $entry i32) (local $before i32) (local $code i32) (local $index i32) (local $slot i32) (local $length i32)
    (local $other i32) (local $otherSlot i32) (local $otherCode i32) (local $longest i32)

    (call $clear (local.get $table) (i32.shl (i32.const 1) (local.get $codeSize)))
    ;; Each code defines an entry: the code before, and its own first index. The first one's hangs out of reach.
    (local.set $before (i32.shl (i32.const 2) (local.get $codeSize)))
    (local.set $entry (i32.add (local.get $before) (i32.const 2)))

    (loop $string
      (local.set $index (i32.load8_u (local.get $at)))
      (local.set $slot (i32.add (i32.add (local.get $table) (local.get $before)) (i32.shl (local.get $index) (i32.const 13))))
      (i32.store16 (local.get $slot) (local.get $entry))
      (i32.store16 offset=0x402000 (i32.add (local.get $table) (local.get $entry))
        (i32.add (local.get $length) (i32.const 1)))
      (call $match (local.get $table) (local.get $at) (local.get $end) (local.get $others) (local.get $index))
      (local.set $length) (local.set $code)

      (local.set $other (i32.load8_u (i32.add (local.get $at) (local.get $others))))
      (if (i32.ne (local.get $other) (local.get $index))
        (then
          (local.set $otherSlot
            (i32.add (i32.add (local.get $table) (local.get $before)) (i32.shl (local.get $other) (i32.const 13))))
          (i32.store16 (local.get $slot) (i32.const 0))
          (i32.store16 (local.get $otherSlot) (local.get $entry))
          (call $match (local.get $table) (local.get $at) (local.get $end) (local.get $others) (local.get $other))
          (local.set $longest) (local.set $otherCode)
          (i32.store16 (local.get $otherSlot) (i32.const 0))
          (if (i32.gt_u (local.get $longest) (local.get $length))
            (then
              (local.set $code (local.get $otherCode)) (local.set $length (local.get $longest))
              (local.set $slot (local.get $otherSlot)) (local.set $index (local.get $other))))
          (i32.store16 (local.get $slot) (local.get $entry))))
      (i32.store offset=0x404000 (i32.add (local.get $table) (i32.shl (local.get $entry) (i32.const 1)))
        (i32.sub (local.get $slot) (local.get $table)))

      ;; An entry that adds an index to its longest run is a longer run. Otherwise, what is stored past that is never read.
      (local.set $slot (i32.add (local.get $table) (i32.shl (local.get $index) (i32.const 2))))
      (local.set $longest (i32.load offset=0x400000 (local.get $slot)))
      (local.set $otherSlot (i32.add (i32.add (local.get $table) (i32.shl (local.get $index) (i32.const 13)))
        (i32.shl (local.get $longest) (i32.const 1))))
      (i32.store16 offset=0x200002 (local.get $otherSlot) (local.get $entry))
      (i32.store offset=0x400000 (local.get $slot) (i32.add (local.get $longest)
        (i32.eq (local.get $before) (i32.load16_u offset=0x200000 (local.get $otherSlot)))))

      (i32.store16 (local.get $to) (i32.shr_u (local.tee $before (local.get $code)) (i32.const 1)))
      (local.set $to (i32.add (local.get $to) (i32.const 2)))
      (local.set $entry (i32.add (local.get $entry) (i32.const 2)))
      (local.set $at (i32.add (local.get $at) (local.get $length)))
      (br_if $string (i32.and (i32.lt_u (local.get $entry) (i32.const 8192)) (i32.lt_u (local.get $at) (local.get $end)))))

    (i32.store offset=0x400400 (local.get $table) (local.get $entry))
    (local.get $at) (local.get $to))

  ;; The same from a table as it stands, until the pixels end or the codes reach $limit.
  (func (export "reuse")
    (param $table i32) (param $at i32) (param $end i32) (param $others i32) (param $to i32) (param $limit i32)
    (result i32 i32)
    (local $code i32) (local $length i32) (local $other i32) (local $otherCode i32) (local $otherLength i32)
    (loop $string
      (if (i32.and (i32.lt_u (local.get $at) (local.get $end)) (i32.lt_u (local.get $to) (local.get $limit)))
        (then
          (call $match (local.get $table) (local.get $at) (local.get $end) (local.get $others) (i32.load8_u (local.get $at)))
          (local.set $length) (local.set $code)
          (local.set $other (i32.load8_u (i32.add (local.get $at) (local.get $others))))
          (if (i32.ne (local.get $other) (i32.load8_u (local.get $at)))
            (then
              (call $match (local.get $table) (local.get $at) (local.get $end) (local.get $others) (local.get $other))
              (local.set $otherLength) (local.set $otherCode)
              (if (i32.gt_u (local.get $otherLength) (local.get $length))
                (then (local.set $code (local.get $otherCode)) (local.set $length (local.get $otherLength))))))
          (i32.store16 (local.get $to) (i32.shr_u (local.get $code) (i32.const 1)))
          (local.set $to (i32.add (local.get $to) (i32.const 2)))
          (local.set $at (i32.add (local.get $at) (local.get $length)))
          (br $string))))
    (local.get $at) (local.get $to))

  ;; The longest string that begins with $first and fits the pixels from $start: its code, and its length.
  (func $match
    (param $table i32) (param $start i32) (param $end i32) (param $others i32) (param $first i32) (result i32 i32)
    (local $at i32) (local $limit i32) (local $same i32) (local $code i32) (local $child i32) (local $otherChild i32)
    (local $forks i32) (local $best i32) (local $bestAt i32)

    ;; As much of a run as the table knows is passed over, sixteen pixels at a time.
    (local.set $at (i32.add (local.get $start) (i32.const 1)))
    (local.set $limit (i32.add (local.get $start)
      (i32.load offset=0x400000 (i32.add (local.get $table) (i32.shl (local.get $first) (i32.const 2))))))
    (local.set $limit (select (local.get $limit) (local.get $end) (i32.lt_u (local.get $limit) (local.get $end))))
    (loop $sixteen
      (local.set $same (i32.ctz (i32.xor (i32.const -1) (i8x16.bitmask (v128.and
        (i8x16.eq (v128.load (local.get $at)) (i8x16.splat (local.get $first)))
        (i8x16.eq (v128.load (i32.add (local.get $at) (local.get $others))) (i8x16.splat (local.get $first))))))))
      (local.set $at (i32.add (local.get $at) (local.get $same)))
      (br_if $sixteen (i32.and (i32.eq (local.get $same) (i32.const 16)) (i32.lt_u (local.get $at) (local.get $limit)))))
    (local.set $at (select (local.get $at) (local.get $limit) (i32.lt_u (local.get $at) (local.get $limit))))
    (local.set $code (i32.load16_u offset=0x200000 (i32.add
      (i32.add (local.get $table) (i32.shl (local.get $first) (i32.const 13)))
      (i32.shl (i32.sub (local.get $at) (local.get $start)) (i32.const 1)))))

    ;; From there it follows the tree. Where both indices of a pixel lead on, the other is kept for later.
    (loop $branch
      (block $ended
        (loop $pixel
          (br_if $ended (i32.eq (local.get $at) (local.get $end)))
          (local.set $child (i32.load16_u (i32.add (local.get $code)
            (i32.add (local.get $table) (i32.shl (i32.load8_u (local.get $at)) (i32.const 13))))))
          (if (local.get $others)
            (then
              (local.set $otherChild (i32.load16_u (i32.add (local.get $code) (i32.add (local.get $table)
                (i32.shl (i32.load8_u (i32.add (local.get $at) (local.get $others))) (i32.const 13))))))
              (local.set $child (select (local.get $child) (local.get $otherChild) (local.get $child)))
              (i32.store16 offset=0x408000 (i32.add (local.get $table) (local.get $forks)) (local.get $otherChild))
              (local.set $forks (i32.add (local.get $forks) (select (i32.const 2) (i32.const 0)
                (i32.and (i32.ne (local.get $otherChild) (local.get $child)) (i32.ne (local.get $otherChild) (i32.const 0))))))))
          (br_if $ended (i32.eqz (local.get $child)))
          (local.set $code (local.get $child))
          (local.set $at (i32.add (local.get $at) (i32.const 1)))
          (br $pixel)))
      (if (i32.gt_u (local.get $at) (local.get $bestAt))
        (then (local.set $best (local.get $code)) (local.set $bestAt (local.get $at))))
      (if (local.get $forks)
        (then
          (local.set $forks (i32.sub (local.get $forks) (i32.const 2)))
          (local.set $code (i32.load16_u offset=0x408000 (i32.add (local.get $table) (local.get $forks))))
          (local.set $at (i32.add (local.get $start)
            (i32.load16_u offset=0x402000 (i32.add (local.get $table) (local.get $code)))))
          (br $branch))))
    (local.get $best) (i32.sub (local.get $bestAt) (local.get $start)))

  ;; Takes every entry out of the tree, and leaves each of $count indices with one run: itself.
  (func $clear (param $table i32) (param $count i32) (local $code i32)
    (local.set $code (i32.load offset=0x400400 (local.get $table)))
    (loop $entry
      (if (i32.gt_s (local.tee $code (i32.sub (local.get $code) (i32.const 2))) (i32.const 0))
        (then
          (i32.store16 (i32.add (local.get $table)
            (i32.load offset=0x404000 (i32.add (local.get $table) (i32.shl (local.get $code) (i32.const 1))))) (i32.const 0))
          (br $entry))))
    (loop $index
      (local.set $count (i32.sub (local.get $count) (i32.const 1)))
      (i32.store offset=0x400000 (i32.add (local.get $table) (i32.shl (local.get $count) (i32.const 2))) (i32.const 1))
      (i32.store16 offset=0x200002 (i32.add (local.get $table) (i32.shl (local.get $count) (i32.const 13)))
        (i32.shl (local.get $count) (i32.const 1)))
      (br_if $index (local.get $count))))

  ;; Writes the codes from $at up to $end at $to, lowest bit first, each as wide as a decoder's table then needs.
  ;; Gives the end of what it wrote.
  (func (export "pack") (param $at i32) (param $end i32) (param $to i32) (param $codeSize i32) (result i32)
    (local $code i32) (local $clear i32) (local $lastEntry i32) (local $bits i32) (local $bitCount i32)
    (local.set $clear (i32.shl (i32.const 1) (local.get $codeSize)))
    (local.set $lastEntry (i32.add (local.get $clear) (i32.const 1)))
    (loop $next
      (local.set $code (i32.load16_u (local.get $at)))
      (local.set $bits (i32.or (local.get $bits) (i32.shl (local.get $code) (local.get $bitCount))))
      (local.set $bitCount (i32.add (local.get $bitCount) (i32.sub (i32.const 32) (i32.clz (local.get $lastEntry)))))
      ;; All four bytes are stored each time, and only the full ones are kept.
      (i32.store (local.get $to) (local.get $bits))
      (local.set $to (i32.add (local.get $to) (i32.shr_u (local.get $bitCount) (i32.const 3))))
      (local.set $bits (i32.shr_u (local.get $bits) (i32.and (local.get $bitCount) (i32.const -8))))
      (local.set $bitCount (i32.and (local.get $bitCount) (i32.const 7)))
      (local.set $lastEntry (select
        (i32.add (local.get $clear) (i32.const 1))
        (i32.add (local.get $lastEntry) (i32.lt_u (local.get $lastEntry) (i32.const 4095)))
        (i32.eq (local.get $code) (local.get $clear))))
      (br_if $next (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 2))) (local.get $end))))
    (i32.add (local.get $to) (i32.ne (local.get $bitCount) (i32.const 0)))))
