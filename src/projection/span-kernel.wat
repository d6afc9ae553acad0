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

    (local $rowShift i32) (local $rowMask v128) (local $columnMask v128)
    (local $us v128) (local $vs v128) (local $uStep v128) (local $vStep v128) (local $texels v128)

    ;; Shifting v down by less than 16 leaves its row already multiplied by the width.
    (local.set $rowShift (i32.sub (i32.const 16) (i32.ctz (local.get $width))))
    (local.set $rowMask (i32x4.splat (i32.mul (i32.sub (local.get $height) (i32.const 1)) (local.get $width))))
    (local.set $columnMask (i32x4.splat (i32.sub (local.get $width) (i32.const 1))))

    ;; The lanes hold four neighbouring pixels, so each moves on by four steps at a time.
    (local.set $us (call $firstFour (local.get $u) (local.get $du)))
    (local.set $vs (call $firstFour (local.get $v) (local.get $dv)))
    (local.set $uStep (i32x4.splat (i32.mul (local.get $du) (i32.const 4))))
    (local.set $vStep (i32x4.splat (i32.mul (local.get $dv) (i32.const 4))))

    (loop $eightPixels
      (local.set $texels (v128.or
        (v128.and (i32x4.shr_u (local.get $vs) (local.get $rowShift)) (local.get $rowMask))
        (v128.and (i32x4.shr_u (local.get $us) (i32.const 16)) (local.get $columnMask))))
      (local.set $us (i32x4.add (local.get $us) (local.get $uStep)))
      (local.set $vs (i32x4.add (local.get $vs) (local.get $vStep)))
      (i32.store8 offset=0 (local.get $at) (i32.load8_u (i32x4.extract_lane 0 (local.get $texels))))
      (i32.store8 offset=1 (local.get $at) (i32.load8_u (i32x4.extract_lane 1 (local.get $texels))))
      (i32.store8 offset=2 (local.get $at) (i32.load8_u (i32x4.extract_lane 2 (local.get $texels))))
      (i32.store8 offset=3 (local.get $at) (i32.load8_u (i32x4.extract_lane 3 (local.get $texels))))

      ;; The same again: going round half as often takes a quarter less time.
      (local.set $texels (v128.or
        (v128.and (i32x4.shr_u (local.get $vs) (local.get $rowShift)) (local.get $rowMask))
        (v128.and (i32x4.shr_u (local.get $us) (i32.const 16)) (local.get $columnMask))))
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
