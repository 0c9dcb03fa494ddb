import { expect, test } from "vitest";
import { barrierInUrl, barrierTo } from "./address-guard";

const words = (text: string) => text.trim().split(/\s+/);
const barriers = (address: string) => [barrierTo([address], "https:", false), barrierTo([address], "https:", true)];

test.each(words("93.184.215.14 172.32.0.1 2606:2800:21f::1 ::ffff:93.184.215.14 64:ff9b::5db8:d70e"))(
  "%s is public, and takes https",
  (address) => {
    expect(barriers(address)).toEqual([null, null]);
    expect(barrierTo([address], "http:", true)).toBe("unencrypted");
  },
);

test.each(
  words(`127.0.0.1 127.9.9.9 10.0.0.1 172.16.0.1 172.31.255.255 192.168.1.1 100.64.0.1
    ::1 fd12::1 ::ffff:127.0.0.1 ::ffff:a00:1 64:ff9b::a00:1`),
)("%s is private, and takes the setting", (address) => {
  expect(barriers(address)).toEqual(["private", null]);
  expect(barrierTo([address], "http:", true)).toBeNull();
});

test.each(
  words(`169.254.169.254 ::ffff:169.254.169.254 64:ff9b::a9fe:a9fe fd00:ec2::254 FD00:EC2:0::254 100.100.100.200
    168.63.129.16 192.0.0.192 0.0.0.0 0.1.2.3 :: fe80::1 fe80::1%eth0 fec0::1 224.0.0.1 ff02::1 255.255.255.255
    fd00:ec2::23 fd00:42::42 fd00:a9fe:a9fe::1 fd00:c1::a9fe:a9fe fd20:ce::254
    240.0.0.1 198.18.0.1 2002:7f00:1:: 2001::1 ::7f00:1 nonsense`),
)("%s is barred whatever the setting", (address) => {
  expect(barriers(address)).toEqual(["reserved", "reserved"]);
});

test("one bad address bars a name, and so does having none", () => {
  expect(barrierTo(["93.184.215.14", "10.0.0.1"], "https:", false)).toBe("private");
  expect(barrierTo(["10.0.0.1", "169.254.169.254"], "https:", true)).toBe("reserved");
  expect(barrierTo([], "https:", true)).toBe("reserved");
});

test.each(
  words("2130706433 0x7f.1 0177.0.0.1 127.1 １２７.0.0.1 [::1] [::ffff:7f00:1] localhost a.localhost. a@127.0.0.1"),
)("https://%s is seen to be private without DNS", (host) =>
  expect(barrierInUrl(new URL(`https://${host}/`), false)).toBe("private"),
);

test("a name is left until it is connected to, but plain http needs the setting", () => {
  expect(barrierInUrl(new URL("https://hooks.example.test/"), false)).toBeNull();
  expect(barrierInUrl(new URL("http://hooks.example.test/"), false)).toBe("unencrypted");
  expect(barrierInUrl(new URL("http://hooks.example.test/"), true)).toBeNull();
});
