// sum of an array
addq (%rdi,%rax,8), %rdx
incq %rax
cmpq %rax, %rsi
jne .

// dot product
vmovups (%rdi,%rax), %ymm1
vmulps (%rsi,%rax), %ymm1, %ymm1
vaddps %ymm1, %ymm0, %ymm0
addq $32, %rax
cmpq %rdx, %rax
jb .

// copy, unrolled
movdqu (%rsi), %xmm0
movdqu 16(%rsi), %xmm1
movdqu %xmm0, (%rdi)
movdqu %xmm1, 16(%rdi)
addq $32, %rsi
addq $32, %rdi
subq $32, %rdx
ja .

// multiplicative hash
movzbl (%rdi), %ecx
xorq %rcx, %rax
imulq %r8, %rax
rolq $13, %rax
incq %rdi
cmpq %rdi, %rsi
jne .

// decimal digits
xorl %edx, %edx
divl %ecx
addb $48, %dl
movb %dl, (%rdi)
decq %rdi
testl %eax, %eax
jne .

// zero idioms, and the same opcodes on different registers
xorl %eax, %eax
xorl %ecx, %edx
pxor %xmm0, %xmm0
pxor %xmm1, %xmm2
vxorps %ymm3, %ymm3, %ymm4
psubd %xmm5, %xmm5
subq %r8, %r8

// every form of LEA
leaq (%rax,%rbx), %rcx
leaq 8(%rax,%rbx), %rdx
leaq 8(%rax,%rbx,4), %rsi
leal (,%rdx,8), %edi
leaq 16(%rsp), %r8

// lengths of vectors
movsd (%rdi), %xmm0
mulsd %xmm0, %xmm0
addsd %xmm2, %xmm0
sqrtsd %xmm0, %xmm0
divsd %xmm0, %xmm1
addq $8, %rdi

// transpose
unpcklps %xmm1, %xmm0
unpckhps %xmm3, %xmm2
shufps $68, %xmm2, %xmm0
pshufb %xmm4, %xmm5
vperm2f128 $32, %ymm6, %ymm7, %ymm8
pmaddwd %xmm9, %xmm10
psllw $2, %xmm11

// long addition
movq (%rsi,%rcx,8), %rax
adcq (%rdx,%rcx,8), %rax
movq %rax, (%rdi,%rcx,8)
incq %rcx
jne .

// histogram
movzbl (%rsi), %eax
incl (%rdi,%rax,4)
popcntl %eax, %ecx
cmpl %ecx, %edx
cmovbl %ecx, %edx
setbe %r8b // if IsSETAr_Or_SETBEr
shlq %cl, %r9
