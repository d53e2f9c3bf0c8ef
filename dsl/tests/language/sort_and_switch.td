// Needs LLVM 23.
class Unit<string name, bits<4> cost> { string Name = name; bits<4> Cost = cost; }
def Mul : Unit<"mul", 3>;
def Add : Unit<"add", 1>;
def Div : Unit<"Div", 12>;
def Sub : Unit<"sub", 1>;

class Sorted<list<Unit> units> {
  list<Unit> ByName = !sort(unit, units, unit.Name);
  // Equal keys keep their order.
  list<Unit> ByCost = !sort(unit, units, unit.Cost);
  list<Unit> Dearest = !sort(unit, units, !sub(0, unit.Cost));
}
def All : Sorted<[Mul, Sub, Div, Add]>;
def None : Sorted<[]>;

class Divide<int width, Unit unit> {
  int Cycles = !switch(width, 32: 12, 64: 20, 64: 21, 1);
  string Kind = !switch(unit, Mul: "slow", Div: "slower", "fast");
  list<int> Ports = !switch(unit.Name, "add": [0, 1], []);
  int Only = !switch(width, 7);
  int Open = !switch(width, 8: ?, 0);
}
def Long : Divide<64, Div>;
def Byte : Divide<8, Add>;
