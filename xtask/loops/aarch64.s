// sum of an array
ldr x3, [x0], #8
add x2, x2, x3 // if IsCheapLSL
subs x1, x1, #1
b.ne .

// dot product
ldr q1, [x0, x3] // if ScaledIdxPred
ldr q2, [x1, x3] // if ScaledIdxPred
fmla v0.4s, v1.4s, v2.4s
add x3, x3, #16
cmp x3, x2 // if IsCheapLSL
b.lo .

// copy, in pairs
ldp q0, q1, [x1], #32
stp q0, q1, [x0], #32
ldp x4, x5, [x6]
stp x4, x5, [x7]
subs x2, x2, #32
b.hi .

// multiplicative hash
ldrb w3, [x0], #1
eor x2, x2, x3 // if IsCheapLSL
mul x2, x2, x4
eor x2, x2, x2, lsr #29
cmp x0, x1 // if IsCheapLSL
b.ne .

// decimal digits
udiv w3, w0, w2
msub w4, w3, w2, w0
add w4, w4, #48
strb w4, [x1, #-1]!
mov w0, w3 // if IsCheapLSL
cbnz w0, .

// shifted and extended operands
add x0, x1, x2 // if IsCheapLSL
add x3, x1, x2, lsl #2 // if IsCheapLSL
sub x4, x1, x2, asr #9
add x5, x1, w2, sxtw #3
ldr x6, [x1, x2, lsl #3] // if ScaledIdxPred
ldrh w7, [x1, x2, lsl #1] // if ScaledIdxPred

// polynomial
fmadd d0, d0, d1, d2
fmadd d0, d0, d1, d3
fmadd d0, d0, d1, d4
fadd d5, d5, d0
fcmp d5, d6
b.mi .

// lengths of vectors
ldp s0, s1, [x0]
fmul s2, s0, s0
fmadd s2, s1, s1, s2
fsqrt s2, s2
fdiv s0, s0, s2
str s0, [x0], #8

// interleaved pixels
ld3 {v0.16b, v1.16b, v2.16b}, [x0], #48
umull v3.8h, v0.8b, v4.8b
umlal v3.8h, v1.8b, v5.8b
umlal v3.8h, v2.8b, v6.8b
shrn v3.8b, v3.8h, #8
st1 {v3.8b}, [x1], #8

// between register files
scvtf d0, x0
fcvtzs x1, d1
fmov x2, d2
dup v3.4s, w3
addv s4, v5.4s
csel x4, x1, x2, gt

// long multiplication
mul x5, x3, x4
umulh x6, x3, x4
adds x5, x5, x7 // if IsCheapLSL
adc x7, x6, xzr
str x5, [x0], #8
