import { expect, test } from "vitest";
import { narrowScope, wholeScope } from "./scope";

const codeOf = (files) => ({ paths: new Set(Object.keys(files)), texts: new Map(Object.entries(files)) });
const pathsOf = ({ files }) => [...files.keys()].sort();
const surface = (files, declaration) => wholeScope(codeOf(files), [], [declaration]);

test("a route that is a file is followed through aliases, and what is lost is named", () => {
  const scope = surface(
    {
      "tsconfig.json": '{ /* a comment */ "compilerOptions": { "paths": { "@/*": ["./src/*"] } } }',
      "src/app/(shop)/api/orders/[id]/route.ts": 'import {\n  find,\n} from "@/lib/orders";\nimport "zod";',
      "src/lib/orders/index.ts": 'export * from "./find.js";\nimport "./gone";\nawait import(name);',
      "src/lib/orders/find.ts": 'import "./index";',
      "src/app/api/orders/route.ts": "",
      "src/client.ts": 'fetch("/api/orders/:id");',
    },
    "GET /api/orders/:id",
  );
  expect(pathsOf(scope)).toEqual([
    "src/app/(shop)/api/orders/[id]/route.ts",
    "src/lib/orders/find.ts",
    "src/lib/orders/index.ts",
  ]);
  expect(scope.limits.map(({ detail }) => detail)).toEqual(["./gone", "import(name)"]);
});

test("a mounted router brings its middleware, and not the other routers", () => {
  const files = {
    "app.js": `const guard = require("./guard");
const orders = require("./orders");
const users = require("./users");
app.use(guard);
app.use("/orders", orders);
app.use("/users", users);`,
    "orders.js": 'const { find } = require("./store");\nrouter.get("/:id", find);',
    ...{ "guard.js": "", "store.js": "", "users.js": 'router.get("/:id", show);' },
  };
  expect(pathsOf(surface(files, "注文を見る（GET /orders/{id}）"))).toEqual([
    "app.js",
    "guard.js",
    "orders.js",
    "store.js",
  ]);
});

const PYTHON = {
  "shop/views.py": `from . import mail
from .orders import (
    load,  # by id
)
import shop.reports

def present(id):
    return load(id)

@app.get("/orders/<int:id>")
@login_required
def show(id):
    return present(id)

def cancel_order(id):
    mail.send(id)
`,
  "shop/orders.py": "import os\nfrom shop.db import session\nfrom .missing import x",
  ...{ "shop/db.py": "", "shop/mail.py": "", "shop/reports.py": "", "tests/test_views.py": 'get("/orders/<id>")' },
};

test("Python is followed from a decorated function, through the file's own helpers", () => {
  const scope = surface(PYTHON, "GET /orders/{id}");
  expect(pathsOf(scope)).toEqual(["shop/db.py", "shop/orders.py", "shop/views.py"]);
  expect(scope.limits).toEqual([{ kind: "lost-import", subject: "shop/orders.py", detail: ".missing" }]);
});

test.each(["Cancel an order (the café that placed it)", "`cancel_order` で取り消す"])(
  "%s is found by name",
  (words) => {
    expect(pathsOf(surface(PYTHON, words))).toEqual(["shop/mail.py", "shop/views.py"]);
  },
);

test("a function is found together with the route that hands over to it", () => {
  const files = {
    "app.js": 'import { cancelOrder } from "./cancel.js";\napp.post("/cancel", cancelOrder);',
    "cancel.js": "export function cancelOrder() {}",
  };
  expect(pathsOf(surface(files, "Cancel an order"))).toEqual(["app.js", "cancel.js"]);
});

test("another language is found, and said not to be followed", () => {
  const scope = surface({ "main.go": 'mux.HandleFunc("/orders/{id}", show)' }, "GET /orders/:id");
  expect(scope.limits).toEqual([{ kind: "language", subject: "main.go" }]);
});

test("a re-audit reads what still imports a deleted file", () => {
  const gone = [{ path: "guard.js", change: "deleted" }];
  const whole = wholeScope(codeOf({ "app.js": 'import "./guard.js";', "other.js": "" }), gone, []);
  expect(pathsOf(narrowScope(whole, gone, new Set()))).toEqual(["app.js", "guard.js"]);
});
