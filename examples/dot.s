.Lloop:
	vmovups     (%rdi,%rax), %ymm1
	vfmadd231ps (%rsi,%rax), %ymm1, %ymm0
	addq        $32, %rax
	cmpq        %rdx, %rax
	jne         .Lloop
