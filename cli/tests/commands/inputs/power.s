power:
.Lloop:
	mul x, x, y
	add n, n, step
	bnz n, .Lloop
