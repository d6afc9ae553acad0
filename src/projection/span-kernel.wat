;; The inner loop of `drawSpans` for a texture whose sides are powers of two. They divide 2^32, so overflow is just
;; another wrap, and a mask finds the texel. Four addresses are worked out at once, but SIMD cannot gather bytes, so the
;; texels are then moved one by one.
(module
  ;; The texture lies at address 0, so a texel's index is its address. span.ts lays out the rest.
  (import "host" "memory" (memory 1))

  ;; Fills memory from $at up to $end, rounded up to eight pixels, with the texels from ($u, $v) on, in 16.16 fixed point.
  (func (export "fill")
    (param $at i32) (param $end i32)
    (param $u i32) (param $v i32) (param $du i32) (param $dv i32)
    (param $width i32) (param $height i32)

    (local $strides v128) (local $masks v128)
    (local $us v128) (local $vs v128) (local $uStep v128) (local $vStep v128) (local $texels v128)

    ;; A lane holds a column in its low half and a row in its high one. Their dot product with 1 and the width is an address.
    (local.set $strides (i32x4.splat (i32.or (i32.const 1) (i32.shl (local.get $width) (i32.const 16)))))
    (local.set $masks (i32x4.splat
      (i32.sub (i32.or (local.get $width) (i32.shl (local.get $height) (i32.const 16))) (i32.const 0x10001))))

    ;; The lanes hold four neighbouring pixels, so each moves on by four steps at a time.
    (local.set $us (call $firstFour (local.get $u) (local.get $du)))
    (local.set $vs (call $firstFour (local.get $v) (local.get $dv)))
    (local.set $uStep (i32x4.splat (i32.mul (local.get $du) (i32.const 4))))
    (local.set $vStep (i32x4.splat (i32.mul (local.get $dv) (i32.const 4))))

    (loop $eightPixels
      (local.set $texels (i32x4.dot_i16x8_s (local.get $strides) (v128.and (local.get $masks)
        (i8x16.shuffle 0 1 18 19 4 5 22 23 8 9 26 27 12 13 30 31 (i32x4.shr_u (local.get $us) (i32.const 16)) (local.get $vs)))))
      (local.set $us (i32x4.add (local.get $us) (local.get $uStep)))
      (local.set $vs (i32x4.add (local.get $vs) (local.get $vStep)))
      (i32.store8 offset=0 (local.get $at) (i32.load8_u (i32x4.extract_lane 0 (local.get $texels))))
      (i32.store8 offset=1 (local.get $at) (i32.load8_u (i32x4.extract_lane 1 (local.get $texels))))
      (i32.store8 offset=2 (local.get $at) (i32.load8_u (i32x4.extract_lane 2 (local.get $texels))))
      (i32.store8 offset=3 (local.get $at) (i32.load8_u (i32x4.extract_lane 3 (local.get $texels))))

      ;; The same again: going round half as often takes a quarter less time.
      (local.set $texels (i32x4.dot_i16x8_s (local.get $strides) (v128.and (local.get $masks)
        (i8x16.shuffle 0 1 18 19 4 5 22 23 8 9 26 27 12 13 30 31 (i32x4.shr_u (local.get $us) (i32.const 16)) (local.get $vs)))))
      (local.set $us (i32x4.add (local.get $us) (local.get $uStep)))
      (local.set $vs (i32x4.add (local.get $vs) (local.get $vStep)))
      (i32.store8 offset=4 (local.get $at) (i32.load8_u (i32x4.extract_lane 0 (local.get $texels))))
      (i32.store8 offset=5 (local.get $at) (i32.load8_u (i32x4.extract_lane 1 (local.get $texels))))
      (i32.store8 offset=6 (local.get $at) (i32.load8_u (i32x4.extract_lane 2 (local.get $texels))))
      (i32.store8 offset=7 (local.get $at) (i32.load8_u (i32x4.extract_lane 3 (local.get $texels))))

      (local.set $at (i32.add (local.get $at) (i32.const 8)))
      (br_if $eightPixels (i32.lt_u (local.get $at) (local.get $end)))))

  ;; $start, and the three places that follow it.
  (func $firstFour (param $start i32) (param $step i32) (result v128)
    (i32x4.add
      (i32x4.splat (local.get $start))
      (i32x4.mul (i32x4.splat (local.get $step)) (v128.const i32x4 0 1 2 3)))))
