;; The loops of indices.ts and changed-area.ts, sixteen pixels at a time. SIMD can look up only in a table of sixteen
;; bytes, so a table for all 256 indices is taken in banks.
(module
  ;; A table of 256 bytes lies at address 0, a set of 256 bits at 256, and the new and the old colours at 512 and 1536.
  ;; indices.ts places the pixels.
  (import "host" "memory" (memory 1))

  ;; Sets the table's byte to 1 for each index from $at up to $end, which are a multiple of thirty-two apart.
  ;; Index i is bit (i / 16) % 8 of the set's byte i % 16 + 16 * (i / 128). Pixels that are all in the set are passed over.
  (func (export "mark") (param $at i32) (param $end i32)
    (local $first v128) (local $second v128) (local $low v128) (local $high v128) (local $bits v128)
    (local $columns v128) (local $top v128) (local $seven v128) (local $index i32) (local $byte i32)
    (local.set $bits (v128.const i8x16 1 2 4 8 16 32 64 128 0 0 0 0 0 0 0 0))
    ;; The top bit puts a lookup out of range, which gives 0, in one half of the set or the other.
    (local.set $columns (i8x16.splat (i32.const 0x8f)))
    (local.set $top (i8x16.splat (i32.const 0x80)))
    (local.set $seven (i8x16.splat (i32.const 7)))
    (loop $thirtyTwo
      (local.set $first (v128.load (local.get $at)))
      (local.set $second (v128.load offset=16 (local.get $at)))
      (local.set $at (i32.add (local.get $at) (i32.const 32)))
      (if (v128.any_true (v128.or
            (v128.andnot (i8x16.swizzle (local.get $bits) (v128.and (i16x8.shr_u (local.get $first) (i32.const 4)) (local.get $seven)))
              (v128.or (i8x16.swizzle (local.get $low) (local.tee $first (v128.and (local.get $first) (local.get $columns))))
                (i8x16.swizzle (local.get $high) (v128.xor (local.get $first) (local.get $top)))))
            (v128.andnot (i8x16.swizzle (local.get $bits) (v128.and (i16x8.shr_u (local.get $second) (i32.const 4)) (local.get $seven)))
              (v128.or (i8x16.swizzle (local.get $low) (local.tee $second (v128.and (local.get $second) (local.get $columns))))
                (i8x16.swizzle (local.get $high) (v128.xor (local.get $second) (local.get $top)))))))
        (then
          (local.set $at (i32.sub (local.get $at) (i32.const 32)))
          (loop $pixel
            (local.set $index (i32.load8_u (local.get $at)))
            (i32.store8 (local.get $index) (i32.const 1))
            (local.set $byte (i32.or (i32.and (local.get $index) (i32.const 15))
              (i32.shl (i32.shr_u (local.get $index) (i32.const 7)) (i32.const 4))))
            (i32.store8 offset=256 (local.get $byte) (i32.or (i32.load8_u offset=256 (local.get $byte))
              (i32.shl (i32.const 1) (i32.and (i32.shr_u (local.get $index) (i32.const 4)) (i32.const 7)))))
            (br_if $pixel (i32.and (local.tee $at (i32.add (local.get $at) (i32.const 1))) (i32.const 31))))
          (local.set $low (v128.load (i32.const 256)))
          (local.set $high (v128.load (i32.const 272)))))
      (br_if $thirtyTwo (i32.lt_u (local.get $at) (local.get $end)))))

  ;; Whether any index from $at up to $end, which are a multiple of thirty-two apart, is above $highest.
  (func (export "exceeds") (param $at i32) (param $end i32) (param $highest i32) (result i32) (local $most v128)
    (loop $thirtyTwo
      (local.set $most (i8x16.max_u (local.get $most) (i8x16.max_u (v128.load (local.get $at)) (v128.load offset=16 (local.get $at)))))
      (br_if $thirtyTwo (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 32))) (local.get $end))))
    (v128.any_true (i8x16.sub_sat_u (local.get $most) (i8x16.splat (local.get $highest)))))

  ;; Replaces each index from $at up to $end, rounded up to thirty-two, by its byte in the table.
  (func (export "renumber") (param $at i32) (param $end i32)
    (local $first v128) (local $second v128) (local $newFirst v128) (local $newSecond v128) (local $bank i32)
    (loop $thirtyTwo
      (local.set $first (v128.load (local.get $at)))
      (local.set $second (v128.load offset=16 (local.get $at)))
      (local.set $newFirst (local.tee $newSecond (v128.const i32x4 0 0 0 0)))
      (local.set $bank (i32.const 0))
      ;; Each round takes the indices that are under sixteen by now, until none is left.
      (loop $nextBank
        (local.set $newFirst (v128.or (local.get $newFirst) (i8x16.swizzle (v128.load (local.get $bank))
          (i8x16.sub (local.get $first) (i8x16.splat (local.get $bank))))))
        (local.set $newSecond (v128.or (local.get $newSecond) (i8x16.swizzle (v128.load (local.get $bank))
          (i8x16.sub (local.get $second) (i8x16.splat (local.get $bank))))))
        (local.set $bank (i32.add (local.get $bank) (i32.const 16)))
        (br_if $nextBank (v128.any_true (i8x16.sub_sat_u (i8x16.max_u (local.get $first) (local.get $second))
          (i8x16.splat (i32.sub (local.get $bank) (i32.const 1)))))))
      (v128.store (local.get $at) (local.get $newFirst))
      (v128.store offset=16 (local.get $at) (local.get $newSecond))
      (br_if $thirtyTwo (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 32))) (local.get $end)))))

  ;; Compares the pixels from $at up to $end with the old ones, $toOld bytes on, and sets the table's byte to 1 for each
  ;; index that brings another colour. Lists at $to the addresses at which changed stretches start and end, in turn, and
  ;; gives the list's end. $suspects is all ones if the palettes differ, so that an unchanged index proves nothing.
  (func (export "compare") (param $at i32) (param $end i32) (param $toOld i32) (param $suspects i32) (param $to i32)
    (result i32)
    (local $old i32) (local $bits i32) (local $changed i32) (local $carry i32) (local $place i32) (local $index i32)
    (loop $thirtyTwo
      (local.set $old (i32.add (local.get $at) (local.get $toOld)))
      (local.set $bits (i32.or (local.get $suspects) (i32.or
        (i8x16.bitmask (i8x16.ne (v128.load (local.get $at)) (v128.load (local.get $old))))
        (i32.shl (i8x16.bitmask (i8x16.ne (v128.load offset=16 (local.get $at)) (v128.load offset=16 (local.get $old))))
          (i32.const 16)))))
      (if (i32.lt_u (local.tee $place (i32.sub (local.get $end) (local.get $at))) (i32.const 32))
        (then (local.set $bits (i32.and (local.get $bits)
          (i32.sub (i32.shl (i32.const 1) (local.get $place)) (i32.const 1))))))
      ;; Two indices may have one colour, so each bit is only a suspect until its colours are looked up.
      (if (local.tee $changed (local.get $bits))
        (then (loop $suspect
          (local.set $place (i32.ctz (local.get $bits)))
          (local.set $index (i32.load8_u (i32.add (local.get $at) (local.get $place))))
          (if (i32.eq (i32.load offset=512 (i32.shl (local.get $index) (i32.const 2)))
                (i32.load offset=1536 (i32.shl (i32.load8_u (i32.add (local.get $old) (local.get $place))) (i32.const 2))))
            (then (local.set $changed (i32.xor (local.get $changed) (i32.shl (i32.const 1) (local.get $place)))))
            (else (i32.store8 (local.get $index) (i32.const 1))))
          (br_if $suspect (local.tee $bits (i32.and (local.get $bits) (i32.sub (local.get $bits) (i32.const 1))))))))
      ;; A stretch starts or ends wherever a bit differs from the one before it.
      (if (local.tee $bits (i32.xor (local.get $changed)
            (i32.or (i32.shl (local.get $changed) (i32.const 1)) (local.get $carry))))
        (then (loop $edge
          (i32.store (local.get $to) (i32.add (local.get $at) (i32.ctz (local.get $bits))))
          (local.set $to (i32.add (local.get $to) (i32.const 4)))
          (br_if $edge (local.tee $bits (i32.and (local.get $bits) (i32.sub (local.get $bits) (i32.const 1))))))))
      (local.set $carry (i32.shr_u (local.get $changed) (i32.const 31)))
      (br_if $thirtyTwo (i32.le_u (local.tee $at (i32.add (local.get $at) (i32.const 32))) (local.get $end))))
    ;; An empty stretch closes the list, so that every unchanged one has a changed one after it.
    (i32.store (local.get $to) (local.get $end))
    (i32.store offset=4 (local.get $to) (local.get $end))
    (i32.add (local.get $to) (i32.const 8)))

  ;; Draws the pixels from $at up to $end by the list at $edges. Their numbers are $apart bytes on, and the drawing as
  ;; far again. Each stretch is written sixteen bytes at a time, and the next one covers what was too much.
  (func (export "draw") (param $at i32) (param $end i32) (param $apart i32) (param $edges i32) (param $clear i32)
    (param $longest i32)
    (local $stop i32) (local $run i32) (local $bits i32) (local $ink v128) (local $toDrawn i32)
    (local.set $toDrawn (i32.shl (local.get $apart) (i32.const 1)))
    (loop $pair
      ;; The unchanged stretch is of one colour if the run of its first index reaches its end.
      (local.set $stop (i32.load (local.get $edges)))
      (local.set $ink (v128.load8_splat (local.tee $run (local.get $at))))
      (loop $same
        (local.set $bits (i8x16.bitmask (i8x16.ne (v128.load (local.get $run)) (local.get $ink))))
        (local.set $run (i32.add (local.get $run) (i32.ctz (i32.or (local.get $bits) (i32.const 0x10000)))))
        (br_if $same (i32.and (i32.eqz (local.get $bits)) (i32.lt_u (local.get $run) (local.get $stop)))))
      (local.set $ink (i8x16.splat (select (i32.load8_u (i32.add (local.get $at) (local.get $apart))) (local.get $clear)
        (i32.and (i32.ge_u (local.get $run) (local.get $stop))
          (i32.le_u (i32.sub (local.get $stop) (local.get $at)) (local.get $longest))))))
      (loop $fill
        (v128.store (i32.add (local.get $at) (local.get $toDrawn)) (local.get $ink))
        (br_if $fill (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 16))) (local.get $stop))))

      (local.set $at (local.get $stop))
      (local.set $stop (i32.load offset=4 (local.get $edges)))
      (loop $copy
        (v128.store (i32.add (local.get $at) (local.get $toDrawn)) (v128.load (i32.add (local.get $at) (local.get $apart))))
        (br_if $copy (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 16))) (local.get $stop))))
      (local.set $edges (i32.add (local.get $edges) (i32.const 8)))
      (br_if $pair (i32.lt_u (local.tee $at (local.get $stop)) (local.get $end))))))
