// sum of an array
ld a3, 0(a0)
add a2, a2, a3
addi a0, a0, 8
bne a0, a1, .

// dot product
fld ft0, 0(a0)
fld ft1, 0(a1)
fmadd.d fa0, ft0, ft1, fa0
addi a0, a0, 8
addi a1, a1, 8
bltu a0, a2, .

// copy, unrolled
ld t0, 0(a1)
ld t1, 8(a1)
sd t0, 0(a0)
sd t1, 8(a0)
addi a1, a1, 16
addi a0, a0, 16
bne a1, a2, .

// multiplicative hash
lbu a3, 0(a0)
xor a2, a2, a3
mul a2, a2, a4
srli a3, a2, 29
xor a2, a2, a3
addi a0, a0, 1
bne a0, a1, .

// decimal digits
remuw a3, a0, a2
divuw a0, a0, a2
addi a3, a3, 48
sb a3, -1(a1)
addi a1, a1, -1
bnez a0, .

// xorshift
slli t0, a0, 13
xor a0, a0, t0
srli t0, a0, 7
xor a0, a0, t0
slli t0, a0, 17
xor a0, a0, t0

// polynomial
fmadd.s ft0, ft0, fa0, fa1
fmadd.s ft0, ft0, fa0, fa2
fadd.s fa3, fa3, ft0
flt.s a0, fa3, fa4
bnez a0, .

// lengths of vectors
fld ft0, 0(a0)
fmul.d ft1, ft0, ft0
fsqrt.d ft1, ft1
fdiv.d ft0, ft0, ft1
fsd ft0, 0(a0)

// between register files
fcvt.d.l ft0, a0
fcvt.l.d a1, ft1, rtz
fmv.x.d a2, ft2
fmv.w.x ft3, a3
fsgnjn.d ft4, ft5, ft5

// long multiplication
mul a5, a3, a4
mulhu a6, a3, a4
add a5, a5, a7
sltu a7, a5, a7
add a7, a7, a6
sd a5, 0(a0)

// counting with atomics
lui a1, 4096
lw a2, 4(a0)
amoadd.w a3, a2, (a1)
addw a4, a4, a3
